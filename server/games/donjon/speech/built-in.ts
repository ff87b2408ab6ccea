import type { KindId } from "../../../../shared/games/donjon/content/kinds.ts";
import type { Judgment } from "../../../../shared/games/donjon/speech/judgment.ts";
import { Problem } from "../../../platform/problem.ts";
import { createWorkers } from "../../../platform/workers/pool.ts";
import { threadModule } from "../../../platform/workers/thread-module.ts";
import type * as Jobs from "./worker.ts";

/** One caller has room for a batch from a script. */
const WAITING = { each: 100, all: 2000 };
const IDLE_MS = 30 * 60_000;

export const tooManyLines = (): Problem =>
  new Problem(429, "rate_limited", "Too many lines are waiting to be heard. Try again in 1 s.", {
    retryAfter: 1,
  });

/** The model, in a thread of its own. It is loaded for the first line, and let go after half an idle hour. */
export function createBuiltIn() {
  const workers = createWorkers<typeof Jobs>(threadModule(import.meta.url, "worker"), {
    busy: tooManyLines,
    tooMany: tooManyLines,
    waiting: WAITING,
    heapMb: 512,
    idleMs: IDLE_MS,
  });
  const judge = (text: string, caller: string, hearer?: KindId): Promise<Judgment> =>
    workers.run("judge", { text, hearer }, { caller });

  return { judge, close: () => workers.close() };
}
