import type { Game } from "../../engine/game.ts";
import type { Table } from "../../engine/table.ts";
import type { Choice, Move } from "../../protocol/story.ts";
import { odds } from "../../rules/d20.ts";
import { followRoute, GOOD_PLAY } from "./bot.ts";
import { announceResult, fall, isOver } from "./rules/ending.ts";
import { isDown } from "./rules/hero.ts";
import { record } from "./rules/ledger.ts";
import { optionsFor } from "./options.ts";
import { welcome } from "./rooms/guild.ts";
import { resultOf } from "./rules/score.ts";
import type { Ledger, Option, TrainingState } from "./rules/state.ts";
import type { TrainingResult, TrainingView } from "./protocol/session.ts";
import { viewOf } from "./view.ts";

export const training: Game<TrainingState, TrainingView, TrainingResult, Ledger> = {
  id: "training",
  title: "Training Dungeon",
  blurb: "Three rooms, five minutes, one Blue Gem. The entrance exam that most recruits survive.",
  seats: { min: 1, max: 1 },
  version: 1,

  start({ seats: [recruit] }, table) {
    const ledger = recruit?.memory;
    welcome(recruit?.name ?? "Recruit", ledger, table);
    return ledger ? { run: null, ledger } : { run: null };
  },
  choices: (state) => optionsFor(state).map(asChoice),
  awaited: ({ run }) => !run || !isOver(run),
  act,
  view: viewOf,
  sameViewForAll: () => true,
  result: ({ run }) => (run && isOver(run) ? resultOf(run) : null),
  bot: followRoute(GOOD_PLAY),
  memory: { version: 1, next: ({ run }, _seat, ledger) => record(ledger, run?.endings) },
};

function act(state: TrainingState, move: Move, table: Table): TrainingState {
  const option = optionsFor(state).find(({ id }) => id === move.choice);
  if (!option) throw new Error(`"${move.choice}" was not offered.`);

  const text = move.text ?? "";
  const refusal = option.refuse?.(text);
  if (refusal) {
    table.tell({ type: "hint", text: refusal });
    return state;
  }

  // Choosing a class is no Step: until it is done there is no run to count it in.
  const { run } = state;
  if (run) run.hero.steps += 1;
  table.tell({
    type: "choice",
    text: text ? `${option.label}: ${text}` : option.label,
    seat: move.seat,
  });

  option.perform(table, text);
  if (run && isDown(run.hero)) fall(run, table);
  if (run && isOver(run)) announceResult(run, state.ledger, table);
  return state;
}

function asChoice({ id, key, label, detail, input, attempt }: Option): Choice {
  if (!attempt) return { id, key, label, detail, input };

  const needed = `${attempt.label} against ${attempt.target}`;
  return { id, key, label, detail: detail ?? needed, odds: odds(attempt) };
}
