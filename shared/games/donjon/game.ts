import type { Game, Seat } from "../../engine/game.ts";
import type { Table } from "../../engine/table.ts";
import type { Setup } from "../../protocol/session.ts";
import type { Move } from "../../protocol/story.ts";
import { fighterBot } from "./bots/fighter.ts";
import { CALLING_IDS, CALLINGS } from "./content/callings.ts";
import { chat, converse } from "./talk/converse.ts";
import { obey } from "./choices/orders.ts";
import { carryOn, nextTurn, proceed } from "./fight/rounds.ts";
import { camp } from "./halls/camp.ts";
import { announceFloor, descend, newFloor } from "./halls/stairs.ts";
import { askToDescend, step, turn } from "./halls/walk.ts";
import { MOST_PLAYERS, STARTING_GOLD } from "./content/numbers.ts";
import { objectionTo, offersIn, seatToMove } from "./choices/offers.ts";
import { Run } from "./model/run.ts";
import { resultOf } from "./score.ts";
import * as State from "./model/state.ts";
import { answerOffer } from "./rules/recruit.ts";
import { DonjonResult, DonjonView, Hearing, type DonjonMove } from "./protocol/session.ts";
import { debtsFallDue } from "./rules/debts.ts";
import { talk } from "./talk/talk.ts";
import { upgrade } from "./upgrade.ts";
import { addressedId, viewOf } from "./view.ts";

const awaited = (state: State.DonjonState, seat: Seat): boolean =>
  [seat, "anyone"].includes(seatToMove(state) ?? -1);

export const donjon: Game<State.DonjonState, DonjonView, DonjonResult> = {
  id: "donjon",
  title: "Donjon",
  blurb: "Endless halls, by torchlight. The monsters listen, so mind what you say.",
  seats: { min: 1, max: MOST_PLAYERS },
  version: 2,
  upgrade,
  schemas: { view: DonjonView, result: DonjonResult, move: Hearing },

  start,
  choices: (state, seat) => (awaited(state, seat) ? offersIn(state) : []),
  awaited,
  anyoneDecides: (state) => seatToMove(state) === "anyone",
  objection: objectionTo,
  reaches,
  act(state, move, table) {
    if (move.by === "timer")
      table.tell({ type: "party", text: "Time ran out, so a bot has moved.", seat: move.seat });
    play(new Run(state, table), move);
    return state;
  },
  view: viewOf,
  sameViewForAll: () => true,
  result: (state) => (state.phase.kind === "over" ? resultOf(state, state.phase.cause) : null),
  bot: fighterBot,
};

function start({ seats }: Setup, table: Table): State.DonjonState {
  const heroes = CALLING_IDS.map((calling, id): State.Hero => {
    const { name, health } = CALLINGS[calling];
    return {
      id,
      name,
      calling,
      level: 1,
      experience: 0,
      hp: health,
      maxHp: health,
      conditions: {},
      spent: 0,
    };
  });
  const state: State.DonjonState = {
    players: seats.length,
    phase: { kind: "explore" },
    floor: newFloor(1, table.dice),
    party: heroes,
    gold: STARTING_GOLD,
    boons: { damage: 0, health: 0, criticals: 0, flurry: 0, slots: 0, gold: 0, legendary: [] },
    vows: [],
    formerAllies: [],
    acquaintances: [],
    traitors: [],
    infamy: { vows: 0, debts: 0 },
    repute: {},
    linesSaid: [],
    linesHeard: [],
    recent: [],
    tally: { fights: 0, slain: 0, spared: 0, recruited: 0, champions: 0, vowsKept: 0 },
    nextId: heroes.length,
  };

  const run = new Run(state, table);
  announceFloor(run);
  run.tell(
    "Hortense has the sword, Rolf has the manners, and Eugene has read about this. The stairs are marked on your map. Whatever you meet on the way can be fought, or talked to: ask it what it wants. Whoever speaks, your best talker rolls for it.",
  );
  if (seats.length > 1) {
    const shares = heroes.map(
      (hero) => `${seats[State.seatOf(state, hero)]?.name} plays ${hero.name}.`,
    );
    run.tell(`${shares.join(" ")} Anyone may steer.`, "hint");
  }
  return state;
}

function play(run: Run, move: DonjonMove): void {
  const { phase } = run.state;
  if (phase.kind === "fight") return playInFight(run, phase.fight, move);
  if (move.choice === "chat") return chat(run, move);
  if (phase.kind === "rest") return playAtRest(run, phase, move);

  switch (move.choice) {
    case "forward":
    case "back":
      return step(run, move.choice);
    case "left":
    case "right":
      return turn(run, move.choice);
    case "camp":
      return camp(run);
    case "stairs":
      return askToDescend(run);
    case "yes":
      return descend(run);
    case "no":
      run.state.phase = { kind: "explore" };
      return run.tell("The stairs will keep.");
  }
}

const targetIn = (
  { choice }: Pick<Move, "choice">,
  creatures: State.Monster[],
): State.Monster | undefined =>
  creatures.find((_creature, index) => choice === `target-${index + 1}`);

/** Turning to a creature costs nothing, so it may name either that one or the one that is addressed. */
function reaches(state: State.DonjonState, choice = "", target: number): boolean {
  const { phase } = state;
  const creatures =
    phase.kind === "rest" ? State.waitingOf(state) : (State.fightOf(state)?.monsters ?? []);
  return target === addressedId(state) || target === targetIn({ choice }, creatures)?.id;
}

function playInFight(run: Run, fight: State.Fight, move: Move): void {
  const chosen = targetIn(move, fight.monsters);
  if (chosen) {
    fight.addressed = chosen.id;
    return run.tell(`You turn to ${chosen.name}.`, "step");
  }

  const hero = State.actorIn(run.state, fight);
  const target = State.addressedIn(fight);
  if (fight.offer !== undefined) {
    answerOffer(run, fight, move.choice === "yes");
  } else if (hero && State.isHero(hero) && target) {
    const parley = { run, fight, hero, target };
    if (move.choice !== "talk") obey(parley, move);
    if (move.choice !== "talk" || talk(parley, move)) nextTurn(fight);
  }
  proceed(run, fight);
}

function playAtRest(run: Run, rest: { waiting: number[] }, move: DonjonMove): void {
  const waiting = State.waitingOf(run.state);
  const chosen = targetIn(move, waiting);
  if (chosen) {
    rest.waiting = [chosen.id, ...rest.waiting.filter((id) => id !== chosen.id)];
    return run.tell(`You turn to ${chosen.name}.`, "step");
  }

  if (move.choice === "converse") {
    const companion = waiting.find(({ id }) => id === (move.heard?.named ?? rest.waiting[0]));
    if (!companion) return chat(run, move);

    const others = rest.waiting.filter((id) => id !== companion.id);
    rest.waiting = [companion.id, ...others];
    if (converse(run, companion, move)) rest.waiting = others;
    return;
  }
  debtsFallDue(run);
  run.state.phase = { kind: "explore" };
  run.tell("You pick up the torch, and go on.");
  carryOn(run);
}
