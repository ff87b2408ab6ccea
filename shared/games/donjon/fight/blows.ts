import { D20, type Attempt } from "../../../rules/d20.ts";
import type { Effect } from "../content/effects.ts";
import { edge } from "../model/edges.ts";
import { figuresOf } from "../model/figures.ts";
import { kindOf, type Affliction } from "../content/kinds.ts";
import { sway } from "../model/moods.ts";
import { POISON_TURNS } from "../content/numbers.ts";
import type { Run } from "../model/run.ts";
import { isHero, isMonster, isStanding, standing } from "../model/queries.ts";
import type { DonjonState, Fight, Member, Monster } from "../model/state.ts";
import { didDeed, isSwornToSpare } from "../rules/vows.ts";
import { hitWords, missWords } from "./blow-words.ts";
import { dismiss } from "../rules/leave-fight.ts";
import { rollD20 } from "../rules/rolls.ts";

export interface Blow {
  /** In place of the weapon's name. */
  label?: string;
  /** How many of the attacker's damage dice. */
  dice?: number;
  /** A miss still does half. */
  grazes?: boolean;
  inflicts?: Affliction;
  /** What the whole damage is multiplied by. */
  force?: number;
  effect?: Effect;
}

const AFFLICTED: Record<Affliction, string> = {
  poisoned: "is poisoned",
  bound: "is held fast",
  prone: "is knocked down",
};

const SEEN: Partial<Record<Affliction, Effect>> = { poisoned: "poison", bound: "web" };

export function attackOn(
  state: DonjonState,
  attacker: Member,
  target: Member,
  label?: string,
): Attempt {
  const { weapon, attackBonus } = figuresOf(state, attacker);
  return {
    label: `${attacker.name}: ${label ?? weapon}`,
    modifier: attackBonus,
    target: figuresOf(state, target).armour,
    ...(!state.party.includes(attacker) && { hostile: true }),
  };
}

/**
 * @idea One rule for all: Heroes, companions and monsters all strike through this function. A hit
 * on a high enough face is critical, and rolls its dice twice. It tells whether it hit.
 */
export function strike(
  run: Run,
  fight: Fight,
  attacker: Member,
  target: Member,
  blow: Blow = {},
): boolean {
  const { state, table } = run;
  const ours = state.party.includes(attacker);
  if (ours) provoke(fight, attacker, target);

  table.cite(strike);
  const attempt = { ...attackOn(state, attacker, target, blow.label), routine: true as const };
  const { face, success } = rollD20(run, attempt, attacker);
  table.cite(undefined);
  if (!success && !blow.grazes) {
    run.tell(missWords(run, attacker, target), "miss", target);
    if (!ours) prick(run, fight, attacker);
    return false;
  }

  const critical = success && face >= figuresOf(state, attacker).criticalOn;
  const full = damageOf(run, attacker, target, blow, critical);
  const damage = Math.max(1, success ? full : Math.floor(full / 2));

  if (ours && state.boons.legendary.includes("thirstingSteel"))
    heal(attacker, Math.floor(damage / 4));
  if (!ours && isMonster(attacker)) fight.record.lastBlow = causeOf(attacker);
  const how = critical ? "A critical hit! " : success ? "" : "A glancing blow. ";
  const text = how + hitWords(run, attacker, target, damage);
  hurt(run, fight, target, damage, {
    text,
    by: attacker,
    effect: blow.effect ?? (critical ? "critical" : undefined),
  });

  if (success && isStanding(target)) {
    const earned = (name: "poisoning" | "felling") => ours && face > D20 - edge(state, name);
    const afflictions = [
      blow.inflicts,
      earned("poisoning") && "poisoned",
      earned("felling") && "prone",
    ] as const;
    for (const affliction of new Set(afflictions)) if (affliction) afflict(run, target, affliction);
  }
  if (ours && !isStanding(target)) followKill(run, fight, attacker);
  return success;
}

function damageOf(
  run: Run,
  attacker: Member,
  target: Member,
  blow: Blow,
  critical: boolean,
): number {
  const { state } = run;
  const { damageDie, damageBonus } = figuresOf(state, attacker);
  const { poisoned, bound, prone } = target.conditions;
  const ours = state.party.includes(attacker);

  const dice = (blow.dice ?? 1) * (critical ? 2 : 1);
  const keenness = critical && ours ? 2 * state.boons.criticals : 0;
  const cruelty = ours && (poisoned || bound || prone) ? edge(state, "toAfflicted") / 100 : 0;
  const rolled = rollDice(run, dice, damageDie) + damageBonus + keenness;
  return Math.round(rolled * (blow.force ?? 1) * (1 + cruelty));
}

function prick(run: Run, fight: Fight, monster: Member): void {
  const damage = edge(run.state, "thorns") * run.state.floor.depth;
  // While the party is talking, it does not want anyone hurt.
  if (damage > 0 && !fight.truce)
    hurt(run, fight, monster, damage, {
      text: `${monster.name} finds the prickles, for ${damage}.`,
    });
}

function followKill(run: Run, fight: Fight, killer: Member): void {
  const { state } = run;
  if (!state.party.includes(killer)) return;
  if (isHero(killer)) killer.spent = Math.max(0, killer.spent - edge(state, "refund"));
  const [next] = fairGame(state, fight, killer);
  if (next && edge(state, "followThrough") > 0)
    strike(run, fight, killer, next, { label: "Dominoes" });
}

function provoke(fight: Fight, attacker: Member, target: Member): void {
  fight.truce &&= !isHero(attacker) && attacker.ledBy === undefined;
  if (!isMonster(target)) return;
  target.hurtBy = attacker.id;
  Object.assign(target.talk, { open: undefined, held: undefined });
  sway(target, -1);
}

function causeOf(monster: Monster): string {
  if (monster.former) return "a former ally";
  return monster.rank === "champion" ? "a champion" : `a ${kindOf(monster).name}`;
}

export function hurt(
  run: Run,
  fight: Fight,
  target: Member,
  damage: number,
  { text, by, effect }: { text: string; by?: Member; effect?: Effect },
): void {
  const ours = run.state.party.includes(target);
  const { lastStands = 0 } = fight;
  const stands = ours && damage >= target.hp && lastStands < edge(run.state, "lastStands");
  target.hp = stands ? 1 : Math.max(0, target.hp - damage);
  run.tell(text, ours ? "damage" : "hit", target, effect);
  if (stands) {
    fight.lastStands = lastStands + 1;
    run.tell(`“Not today,” says ${target.name}.`, "condition", target);
  }
  if (isStanding(target)) return;

  target.conditions = {};
  if (ours || !isMonster(target)) return run.tell(`${target.name} is down!`, "damage", target);

  dismiss(run, fight, target, "slain");
  run.tell(
    `${target.name} ${run.vary(["is slain", "falls", "is no more", "has had it"])}.`,
    "success",
    target,
  );
  didDeed(run, "kill", target.kind, by && isMonster(by) ? "companion" : undefined);
}

export function afflict(run: Run, target: Member, affliction: Affliction): void {
  if (affliction === "poisoned") target.conditions.poisoned = POISON_TURNS;
  else target.conditions[affliction] = true;
  const unstoppable = affliction !== "poisoned" && isMonster(target) && target.rank === "champion";
  const but = unstoppable ? ", and easier to hit, but a champion loses no turn" : "";
  run.tell(`${target.name} ${AFFLICTED[affliction]}${but}.`, "condition", target, SEEN[affliction]);
}

/** Gives how much was healed. */
export function heal(member: Member, amount: number): number {
  const healed = Math.min(amount, member.maxHp - member.hp);
  member.hp += healed;
  return healed;
}

export function rollDice({ dice }: Run, count: number, sides: number): number {
  return Array.from({ length: count }, () => dice.roll(sides)).reduce((sum, face) => sum + face, 0);
}

/** Whom one of the party will strike unbidden: a companion keeps the vows that it heard. */
export function fairGame(state: DonjonState, { monsters }: Fight, attacker: Member): Monster[] {
  return monsters.filter(({ kind }) => isHero(attacker) || !isSwornToSpare(state, attacker, kind));
}

/** A plain attack by one of the party, and perhaps another by the grace of Fate. */
export function attack(run: Run, fight: Fight, attacker: Member, target: Member): void {
  strike(run, fight, attacker, target);
  const { flurry } = run.state.boons;
  const next = fight.monsters.some((monster) => monster === target)
    ? target
    : fairGame(run.state, fight, attacker)[0];
  if (next && flurry > 0 && run.chance(flurry))
    strike(run, fight, attacker, next, { label: "Extra attack" });
}

/** At each of the other side who is still there when its turn to be hit comes. */
export function strikeAll(run: Run, fight: Fight, attacker: Member, blow: Blow): void {
  const { state } = run;
  const foes = (): Member[] =>
    state.party.includes(attacker) ? fairGame(state, fight, attacker) : standing(state);
  for (const target of foes())
    if (isStanding(attacker) && foes().includes(target)) strike(run, fight, attacker, target, blow);
}
