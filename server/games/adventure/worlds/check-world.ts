import { MOST_WORLD_BYTES } from "../../../../shared/games/adventure/content/numbers.ts";
import type {
  WorldCheck,
  WorldProblemCode,
} from "../../../../shared/games/adventure/protocol/worlds.ts";
import { Problem } from "../../../platform/problem.ts";
import { hashOfDocument } from "../../../platform/store/documents.ts";
import type { Store } from "../../../platform/store/store.ts";
import type { Workers } from "../../../platform/workers/pool.ts";
import { saveVerdict, storedVerdict } from "./repository.ts";
import type { Solver } from "./solver.ts";
import type * as Jobs from "./worker.ts";

export interface Checker {
  store: Store;
  workers: Workers<typeof Jobs>;
  solver: Solver;
}

export const TOO_BIG = "The world is over the limit of 1 MiB.";

/** Refuses a world that cannot be played. Unless it is to `wait`, a verdict that is not known yet is pending. */
export async function checkWorld(
  { store, workers, solver }: Checker,
  source: string,
  { wait }: { wait: boolean },
): Promise<WorldCheck> {
  const report = await workers.run("unsolvedReportOn", source);
  if ("problems" in report) {
    const { problems } = report;
    if (Buffer.byteLength(source) > MOST_WORLD_BYTES) {
      throw new Problem(413, "too_big", TOO_BIG, { problems });
    }
    const detail = problems.map(({ line, message }) => `Line ${line}: ${message}`).join(" ");
    throw new Problem<WorldProblemCode>(422, "bad_world", detail, { problems });
  }

  const stored = await store.read((db) => storedVerdict(db, hashOfDocument(source)));
  const solution = stored ?? (wait ? await solver.solve(source) : solver.ask(source));
  return solution ? { ...report, solution } : report;
}

/** Solves a stored world in the background. If that fails, the next reader of the world asks again. */
export function solveStored({ store, solver }: Checker, source: string): void {
  solver
    .solve(source)
    .then((solution) => store.write((db) => saveVerdict(db, hashOfDocument(source), solution)))
    .catch(() => undefined);
}
