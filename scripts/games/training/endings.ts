import { playOut, randomBot, type Report } from "../../../shared/engine/simulation.ts";
import { ENDING_IDS, ENDINGS } from "../../../shared/games/training/content/endings.ts";
import { training } from "../../../shared/games/training/game.ts";
import { TrainingResult } from "../../../shared/games/training/protocol/session.ts";

/** How often each ending is the last that a run earns, for a player who is not looking for it. */
export function endingsReport(runs: number): Report {
  const counts = countEndings(runs);
  return {
    title: `${training.title}: endings of ${runs} runs of random choices`,
    columns: ["Ending", "Runs"],
    rows: ENDING_IDS.map((id) => [ENDINGS[id].name, String(counts.get(id) ?? 0)]),
  };
}

export function countEndings(runs: number): Map<string | undefined, number> {
  const setup = { seats: [{ name: "Bot" }], options: {} };
  const counts = new Map<string | undefined, number>();
  for (let run = 0; run < runs; run++) {
    const result = playOut(training, randomBot(training), `run ${run}`, setup);
    const id = TrainingResult.parse(result).ending?.id;
    counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  return counts;
}
