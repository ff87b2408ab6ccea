import type { Game, Seat } from "../../engine/game.ts";
import { fighterBot } from "./bots/fighter.ts";
import { interjectionsFor } from "./choices/interject.ts";
import { objectionTo } from "./choices/objections.ts";
import { choicesFor, seatToMove } from "./choices/offers.ts";
import { MOST_PLAYERS, SAY_SECONDS } from "./content/numbers.ts";
import { nextLegacy } from "./legacy.ts";
import type { Legacy } from "./model/legacy.ts";
import { Run } from "./model/run.ts";
import type { DonjonState } from "./model/state.ts";
import { play, reaches, timeOut } from "./play.ts";
import { DonjonResult, DonjonView, Hearing } from "./protocol/session.ts";
import { resultOf } from "./score.ts";
import { start } from "./start.ts";
import { upgrade } from "./upgrade.ts";
import { viewOf } from "./view.ts";

const awaited = (state: DonjonState, seat: Seat): boolean =>
  [seat, "anyone"].includes(seatToMove(state) ?? -1);

export const donjon: Game<DonjonState, DonjonView, DonjonResult, Legacy> = {
  id: "donjon",
  title: "Donjon",
  blurb: "Endless halls, by torchlight. The monsters listen, so mind what you say.",
  seats: { min: 1, max: MOST_PLAYERS },
  version: 2,
  upgrade,
  schemas: { view: DonjonView, result: DonjonResult, move: Hearing },

  start,
  choices: (state, seat) => (awaited(state, seat) ? choicesFor(state, seat) : []),
  meanwhile: interjectionsFor,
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
  result: (state) => (state.phase.kind === "over" ? resultOf(state, state.phase) : null),
  bot: fighterBot,

  clock: {
    countdown: ({ motion }) =>
      motion && { id: `motion ${motion.id}`, seconds: SAY_SECONDS, label: "Time to object" },
    timeout(state, table) {
      timeOut(new Run(state, table));
      return state;
    },
  },
  memory: { version: 1, next: nextLegacy },
};
