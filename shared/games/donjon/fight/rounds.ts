import { listed } from "../../../text/english.ts";
import { D20 } from "../../../rules/d20.ts";
import { figuresOf } from "../model/figures.ts";
import { kindOf } from "../content/kinds.ts";
import { MOST_MONSTERS } from "../content/numbers.ts";
import type { Run } from "../model/run.ts";
import { actorIn, addressedIn, isHero, isStanding, playerOf, standing } from "../model/queries.ts";
import type { Fight, Member, Monster } from "../model/state.ts";
import { championOf } from "../content/champions/index.ts";
import type { Occasion } from "../content/occasions.ts";
import { note } from "../model/legacy.ts";
import { speak } from "../rules/speak.ts";
import { greet, reunionOf } from "../rules/memory.ts";
import { endFight, endRun } from "./aftermath.ts";
import { attack, hurt } from "./blows.ts";
import { companionActs, monsterActs } from "./monsters.ts";
import { rollD20 } from "../rules/rolls.ts";

const AMBUSH_BONUS = { monsters: 10, party: 30 };
const BREAK_FREE = 12;
/** What poison costs a monster. */
const POISON_A_FLOOR = 2;
const PAST_A_CHAMPION =
  "A champion can be fought, recruited or talked past. Its talk has three stages: answer its challenge, speak to its trouble, and then to what it wants.";

/** `ambush` is who has the jump on the other side. With `greeting`, the first monster says that in place of its usual. */
export function startFight(
  run: Run,
  monsters: Monster[],
  { ambush, greeting }: { ambush?: "monsters" | "party"; greeting?: Occasion } = {},
): void {
  const { state } = run;
  const initiativeOf = (one: Member) =>
    run.dice.roll(D20) +
    figuresOf(state, one).initiative +
    (ambush === (state.party.includes(one) ? "party" : "monsters") ? AMBUSH_BONUS[ambush] : 0);
  const order = [...standing(state), ...monsters]
    .map((one) => ({ id: one.id, initiative: initiativeOf(one) }))
    .sort((one, other) => other.initiative - one.initiative);

  const fight: Fight = {
    monsters,
    order: order.map(({ id }) => id),
    turn: 0,
    turnBegun: false,
    round: 1,
    addressed: monsters[0]?.id ?? 0,
    pressing: [],
    truce: true,
    vowed: false,
    record: {
      met: monsters.map(({ kind }) => kind),
      slain: [],
      spared: 0,
      experience: 0,
      loot: 0,
      shinies: 0,
    },
  };
  state.phase = { kind: "fight", fight };
  state.tally.fights += 1;
  state.recent = [];

  for (const { who, kind } of monsters) note(state.lore.met, who ?? kind);

  const [first] = monsters;
  const champion = first && championOf(first);
  if (champion) run.tell(champion.entrance);
  const verb = greeting ? ["looks you over", "look you over"] : ["blocks the way", "block the way"];
  run.tell(`${listed(monsters.map(introduce))} ${verb[Number(monsters.length > 1)]}.`, "encounter");
  if (first && greeting) speak(run, first, greeting);
  else if (first) greet(run, first);
  if (champion && state.passed.length === 0) run.tell(PAST_A_CHAMPION, "hint");
  proceed(run, fight);
}

function introduce(monster: Monster): string {
  const { name, temper, rank, shiny, former } = monster;
  const champion = championOf(monster);
  if (champion) return `${name}, ${champion.title},`;
  const known = former ? "your former ally" : reunionOf(monster);
  if (known) return `${name} (${known})`;
  const words = [
    temper,
    shiny && "and shiny gold",
    rank !== "common" && rank,
    kindOf(monster).name,
  ];
  return `${name} the ${words.filter(Boolean).join(" ")}`;
}

/**
 * Take each turn in initiative order, and stop only when a player is needed or
 * the fight is over. The next move starts the same loop again.
 */
export function proceed(run: Run, fight: Fight): void {
  while (fight.offer === undefined) {
    if (standing(run.state).length === 0) return endRun(run, fight, "Nobody is left standing.");
    if (!fight.record.fled) admitTraitors(run, fight);
    if (fight.monsters.length === 0 || fight.record.fled) return finish(run, fight);

    const actor = actorIn(run.state, fight);
    const canAct = actor && isStanding(actor) && (fight.turnBegun || beginTurn(run, fight, actor));
    if (canAct && !fight.spoken?.includes(actor.id)) {
      if (playerOf(run.state, actor) !== undefined && !fight.pressing.includes(actor.id)) return;
      act(run, fight, actor);
    }
    nextTurn(fight);
  }
}

/** A companion that has turned keeps its place in the initiative, and crosses over as soon as there is room. */
function admitTraitors(run: Run, fight: Fight): void {
  for (const traitor of run.state.traitors.splice(0, MOST_MONSTERS - fight.monsters.length)) {
    fight.monsters.push(traitor);
    if (!fight.order.includes(traitor.id)) fight.order.push(traitor.id);
    run.tell(`${traitor.name} takes its place against you.`, "encounter", traitor);
    greet(run, traitor);
  }
}

function act(run: Run, fight: Fight, actor: Member): void {
  const target = addressedIn(fight);
  if (isHero(actor) || fight.pressing.includes(actor.id))
    return target && attack(run, fight, actor, target);
  if (fight.monsters.includes(actor)) monsterActs(run, fight, actor);
  else companionActs(run, fight, actor);
}

export function nextTurn(fight: Fight): void {
  const isOther = (id: number) => id !== fight.order[fight.turn];
  fight.pressing = fight.pressing.filter(isOther);
  fight.spoken &&= fight.spoken.filter(isOther);
  fight.turnBegun = false;
  fight.turn = (fight.turn + 1) % fight.order.length;
  if (fight.turn === 0) fight.round += 1;
}

/** Poison works, and the fallen get up. Tells whether there is any turn left to take. */
function beginTurn(run: Run, fight: Fight, actor: Member): boolean {
  const { conditions, name } = actor;
  fight.turnBegun = true;
  conditions.guarding = undefined;

  if (conditions.poisoned) {
    const { depth } = run.state.floor;
    const damage = run.state.party.includes(actor)
      ? 1 + Math.floor(depth / 2)
      : POISON_A_FLOOR * depth;
    conditions.poisoned -= 1;
    hurt(run, fight, actor, damage, { text: `Poison costs ${name} ${damage}.`, effect: "poison" });
    if (!isStanding(actor)) return false;
  }
  // Nothing costs a champion its turn but words and its weakness.
  if (!isHero(actor) && actor.rank === "champion") {
    Object.assign(conditions, { prone: undefined, bound: undefined });
    return true;
  }
  if (conditions.prone) {
    conditions.prone = undefined;
    run.tell(`${name} spends the turn getting up.`, "condition", actor);
    return false;
  }
  return !conditions.bound || breaksFree(run, fight, actor);
}

function breaksFree(run: Run, { monsters }: Fight, actor: Member): boolean {
  const hostile = monsters.some((monster) => monster === actor);
  const struggle = {
    label: `${actor.name}: break free`,
    modifier: 0,
    target: BREAK_FREE,
    hostile,
    routine: true as const,
  };
  const free = rollD20(run, struggle, actor).success;
  if (free) actor.conditions.bound = undefined;
  run.tell(
    `${actor.name} ${free ? "tears free" : "struggles, and is still held"}.`,
    "condition",
    actor,
  );
  return free;
}

function finish(run: Run, fight: Fight): void {
  const { floor } = run.state;
  // The stored champion and the one in the fight are two copies, once the state has been saved.
  floor.champion &&= fight.monsters.find(({ id }) => id === floor.champion?.id) ?? floor.champion;
  endFight(run, fight);
  if (run.state.phase.kind !== "over") carryOn(run);
}

/** Back to the halls, unless a companion has been waiting for its moment. */
export function carryOn(run: Run): void {
  const { state } = run;
  state.phase = { kind: "explore" };
  if (state.traitors.length > 0)
    startFight(run, state.traitors.splice(0, MOST_MONSTERS), { ambush: "monsters" });
}
