import type { Move } from "../../protocol/story.ts";
import { extrasIn } from "./choices/extras.ts";
import { INTERJECT, interject } from "./choices/interject.ts";
import { decide, dropIfStale, putForward, vote } from "./choices/motions.ts";
import { choicesFor, seatToMove } from "./choices/offers.ts";
import { obey } from "./choices/orders.ts";
import { carryOn, nextTurn, proceed } from "./fight/rounds.ts";
import { camp } from "./halls/camp.ts";
import { descend } from "./halls/stairs.ts";
import { askToDescend, step, turn } from "./halls/walk.ts";
import type { Run } from "./model/run.ts";
import { actorIn, addressedIn, fightOf, playerName, waitingOf } from "./model/queries.ts";
import type { DonjonState, Fight, Monster } from "./model/state.ts";
import type { DonjonMove } from "./protocol/session.ts";
import { debtsFallDue } from "./rules/debts.ts";
import { answerOffer } from "./rules/recruit.ts";
import { chat, converse } from "./talk/converse.ts";
import { talk } from "./talk/talk.ts";
import { addressedId } from "./view.ts";

/** These are never extras, and are most of a run's moves. */
const STRIDES = ["forward", "back", "left", "right"];
const SAYS_WHO = /^(chat|converse|agree|object|target-\d)$/;

export function play(run: Run, move: DonjonMove): void {
  const { state } = run;
  const { motion } = state;
  const { choice, seat } = move;
  const extra = STRIDES.includes(choice)
    ? undefined
    : extrasIn(state, seat).find(({ id }) => id === choice);
  if (!STRIDES.includes(choice) && !extra?.shared) tellWhoChose(run, move);

  if (motion && (choice === "agree" || choice === "object"))
    playExtra(run, () => vote(run, motion, seat, choice === "agree"));
  else if (extra) playExtra(run, () => putForward(run, extra, seat));
  else playOffer(run, move);

  if (hasSetOff(state)) Object.assign(state, { trade: undefined, veterans: [] });
  dropIfStale(run);
}

export function timeOut(run: Run): void {
  const { motion } = run.state;
  if (motion) playExtra(run, () => decide(run, motion));
}

/** Where anyone may answer, the others would not know who had. Words and votes say so themselves. */
function tellWhoChose({ state, table }: Run, { choice, seat }: DonjonMove): void {
  if (state.players === 1 || seatToMove(state) !== "anyone" || SAYS_WHO.test(choice)) return;
  const label = choicesFor(state, seat).find(({ id }) => id === choice)?.label;
  table.tell({ type: "party", text: `${playerName(state, seat)} chooses: ${label}.`, seat });
}

const hasSetOff = ({ floor }: DonjonState): boolean => floor.at !== floor.start || floor.camps > 0;

/** In a fight an extra takes the turn, unless it answers an offer to join. */
function playExtra(run: Run, played: () => boolean): void {
  const fight = fightOf(run.state);
  const answering = fight?.offer !== undefined;
  if (!played() || !fight) return;
  if (!answering) nextTurn(fight);
  proceed(run, fight);
}

function playOffer(run: Run, move: DonjonMove): void {
  const { phase } = run.state;
  if (move.choice === INTERJECT) return interject(run, move);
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

const targetIn = ({ choice }: Pick<Move, "choice">, creatures: Monster[]): Monster | undefined =>
  creatures.find((_creature, index) => choice === `target-${index + 1}`);

/** Turning to a creature costs nothing, so it may name either that one or the one that is addressed. */
export function reaches(state: DonjonState, choice = "", target: number): boolean {
  const { phase } = state;
  const creatures = phase.kind === "rest" ? waitingOf(state) : (fightOf(state)?.monsters ?? []);
  return target === addressedId(state) || target === targetIn({ choice }, creatures)?.id;
}

function playInFight(run: Run, fight: Fight, move: Move): void {
  const chosen = targetIn(move, fight.monsters);
  if (chosen) {
    fight.addressed = chosen.id;
    return run.tell(`You turn to ${chosen.name}.`, "step");
  }

  const hero = actorIn(run.state, fight);
  const target = addressedIn(fight);
  if (fight.offer !== undefined) {
    answerOffer(run, fight, move.choice === "yes");
  } else if (hero && target) {
    const parley = { run, fight, hero, target };
    if (move.choice !== "talk") obey(parley, move);
    if (move.choice !== "talk" || talk(parley, move)) nextTurn(fight);
  }
  proceed(run, fight);
}

function playAtRest(run: Run, rest: { waiting: number[] }, move: DonjonMove): void {
  const waiting = waitingOf(run.state);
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
