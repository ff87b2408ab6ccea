import {
  percent,
  playOut,
  randomBot,
  type Bot,
  type Report,
} from "../../../shared/engine/simulation.ts";
import { followRoute, GOOD_PLAY, type Route } from "../../../shared/games/training/bot.ts";
import {
  CLASSES,
  CLASS_IDS,
  type ClassId,
} from "../../../shared/games/training/content/classes.ts";
import { training } from "../../../shared/games/training/game.ts";
import type { TrainingState } from "../../../shared/games/training/rules/state.ts";

/** Each gets the lock right at once, and takes the best odds at any choice that it does not name. */
const ROUTES: Record<string, Route> = {
  "walk, open, fight": ["walk", "open", "drink", "attack"],
  "walk, open, sneak": ["walk", "open", "drink", "sneak"],
  "walk, open, sprint": ["walk", "open", "drink", "sprint"],
  "walk, open, examine, fight": ["walk", "open", "drink", "examine", "attack"],
  "walk, open, examine, sneak": ["walk", "open", "drink", "examine", "sneak"],
  "walk, open, examine, switch": ["walk", "open", "drink", "examine", "switch", "attack"],
  "walk, leave, sprint": ["walk", "leave", "sprint"],
  "walk, leave, examine, sneak": ["walk", "leave", "examine", "sneak"],
  "walk, leave, examine, switch": ["walk", "leave", "examine", "switch", "sneak"],
  "torch, listen, inspect, fight": ["torch", "listen", "inspect", "disarm", "open", "attack"],
  "befriend all, use every pay-off": [
    "torch",
    "listen",
    "soothe",
    "talk",
    "open",
    "drink",
    "loose",
    "wade",
    "examine",
    "switch",
    "sneak",
  ],
};

/** Win rates by class and route. A star marks each class's best fixed route. */
export function trainingBalance(runs: number): Report {
  const rates = Object.entries(ROUTES).map(([name, route]) => ({
    name,
    byClass: CLASS_IDS.map((id) => winRate(followRoute(route, id), runs)),
  }));
  const best = CLASS_IDS.map((_id, column) =>
    Math.max(...rates.map(({ byClass }) => byClass[column] ?? 0)),
  );

  return {
    title: `${training.title}: runs won, of ${runs} for each class and route (* best route)`,
    columns: ["Route", ...CLASS_IDS.map((id) => CLASSES[id].name)],
    rows: [
      ...rates.map(({ name, byClass }) => [
        name,
        ...byClass.map((rate, column) => `${rate === best[column] ? "* " : ""}${percent(rate)}`),
      ]),
      [
        "good play: examine, then the best odds",
        ...CLASS_IDS.map((id) => percent(winRate(followRoute(GOOD_PLAY, id), runs))),
      ],
      ["random choices", ...CLASS_IDS.map((id) => percent(winRate(randomHero(id), runs)))],
    ],
  };
}

export function winRate(bot: Bot<TrainingState>, runs: number): number {
  const setup = { seats: [{ name: "Bot" }], options: {} };
  let wins = 0;
  for (let run = 0; run < runs; run++) {
    if (playOut(training, bot, `run ${run}`, setup).won) wins += 1;
  }
  return wins / runs;
}

function randomHero(id: ClassId): Bot<TrainingState> {
  const random = randomBot(training);
  return (state, seat, dice) => (state.run ? random(state, seat, dice) : { seat, choice: id });
}
