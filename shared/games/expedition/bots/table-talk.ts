// The cast pledge and answer inside other seats' moves, with the game's dice, so that a player sees it before picking.
import { shuffled } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Table } from "../../../engine/table.ts";
import { MANNERS, TEMPERS } from "../content/tempers.ts";
import { pledge, trustIn } from "../rules/pledges.ts";
import { lineFor, say } from "../rules/reactions.ts";
import { takePick } from "../rules/rounds.ts";
import {
  delverAt,
  hasPicked,
  isCast,
  pledgeOf,
  type Delver,
  type ExpeditionState,
  type Library,
} from "../rules/state.ts";
import { ABSTAIN, judge } from "./appraisal.ts";
import { botChoice, situationOf } from "./bot.ts";

/** Chances in a hundred: that a pledge comes with a remark, and that a known liar's is remarked on. */
const QUIPS = 50;
const DOUBTS = 45;
/** Below this trust, someone is a known liar. */
const KNOWN = 40;

/** Each bot that has neither pledged nor picked may pledge, having heard those before it. */
export function botsPledge(state: ExpeditionState, library: Library, table: Table): void {
  const { dice } = table;
  for (const bot of undecided(state, table)) {
    const { seat, temper } = bot;
    const { pledges, face } = MANNERS[temper];
    if (pledgeOf(state, seat) !== undefined || dice.roll(100) > pledges) continue;

    const choice = judge(situationOf(state, seat, library), TEMPERS[face], dice);
    if (choice === ABSTAIN) continue;
    const words =
      dice.roll(100) <= QUIPS ? lineFor(state, { bot, occasion: "pledges" }, table) : undefined;
    pledge(state, { seat, choice, words }, library, table);
  }
}

export function answerPledge(
  state: ExpeditionState,
  seat: Seat,
  library: Library,
  table: Table,
): void {
  const [bot] = undecided(state, table).filter((one) => one.seat !== seat);
  if (bot && trustIn(delverAt(state, seat)) < KNOWN && table.dice.roll(100) <= DOUBTS)
    say(state, { bot, occasion: "doubts", about: seat }, table);
  botsPledge(state, library, table);
}

export function answerBlame(state: ExpeditionState, seat: Seat, target: Seat, table: Table): void {
  const bot = delverAt(state, target);
  if (isCast(bot) && target !== seat) say(state, { bot, occasion: "accused", about: seat }, table);
}

/** All the cast pick now, ahead of this seat. */
export function botsPick(
  state: ExpeditionState,
  ahead: Seat,
  library: Library,
  table: Table,
): void {
  for (const { seat } of undecided(state, table).filter((bot) => bot.seat !== ahead))
    takePick(
      state,
      { seat, choice: botChoice(state, seat, library, table.dice), by: "bot" },
      library,
      table,
    );
}

const undecided = (state: ExpeditionState, { dice }: Table): Delver[] =>
  shuffled(
    state.party.filter((delver) => isCast(delver) && !hasPicked(state, delver.seat)),
    dice,
  );
