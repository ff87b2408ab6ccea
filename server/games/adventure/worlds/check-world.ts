import { WORLD_LIMITS } from "../../../../shared/games/adventure/content/limits.ts";
import type {
  WorldCheck,
  WorldProblemCode,
} from "../../../../shared/games/adventure/protocol/worlds.ts";
import { Problem } from "../../../platform/problem.ts";
import { hashOfDocument } from "../../../platform/store/documents.ts";
import type { Store } from "../../../platform/store/store.ts";
import { createWorkers, type Workers } from "../../../platform/workers/pool.ts";
import { threadModule } from "../../../platform/workers/thread-module.ts";
import { saveVerdict, storedVerdict } from "./repository.ts";
import { Solver, type SearchLimits } from "./solver.ts";
import type * as Jobs from "./worker.ts";

export interface Checker {
  store: Store;
  workers: Workers<typeof Jobs>;
  solverFor: (source: string) => Solver;
  /** Whose queue at the workers the job joins. */
  caller: string;
}

export const worldWorkers = (): Workers<typeof Jobs> =>
  createWorkers(threadModule(import.meta.url, "worker"));

/** Twice the size of the cat's world. Even loading a larger one may take long. */
export const isLarge = (source: string): boolean => source.length > 70_000;

/** Large worlds are solved on a thread of their own, and fewer at once, since each search holds its world. */
export function createSolvers(workers: Workers<typeof Jobs>): Checker["solverFor"] {
  const solver = (costly: boolean, searches: SearchLimits) =>
    new Solver((slice) => workers.run("searchSlice", slice, { caller: "", costly }), searches);
  const [small, large] = [
    solver(false, { each: 48, all: 128 }),
    solver(true, { each: 4, all: 12 }),
  ];
  return (source) => (isLarge(source) ? large : small);
}

export const TOO_BIG = "The world is over the limit of 1 MiB.";

/** Refuses a world that cannot be played. Unless it is to `wait`, a verdict that is not known yet is pending. */
export async function checkWorld(
  { store, workers, solverFor, caller }: Checker,
  source: string,
  { wait }: { wait: boolean },
): Promise<WorldCheck> {
  const report = await workers.run("unsolvedReportOn", source, { caller, costly: isLarge(source) });
  if ("problems" in report) {
    const { problems } = report;
    if (Buffer.byteLength(source) > WORLD_LIMITS.bytes) {
      throw new Problem(413, "too_big", TOO_BIG, { problems });
    }
    const detail = problems.map(({ line, message }) => `Line ${line}: ${message}`).join(" ");
    throw new Problem<WorldProblemCode>(422, "bad_world", detail, { problems });
  }

  const stored = await store.read((db) => storedVerdict(db, hashOfDocument(source)));
  const solver = solverFor(source);
  const solution =
    stored ?? (wait ? await solver.solve(source, caller) : solver.ask(source, caller));
  return solution ? { ...report, solution } : report;
}

/** Solves a stored world in the background. If that fails, the next reader of the world asks again. */
export function solveStored({ store, solverFor, caller }: Checker, source: string): void {
  solverFor(source)
    .solve(source, caller)
    .then((solution) => store.write((db) => saveVerdict(db, hashOfDocument(source), solution)))
    .catch(() => undefined);
}
