import type { Judgment } from "../../../../shared/games/donjon/speech/judgment.ts";
import { KeyedQueue } from "./keyed-queue.ts";
import { Problem } from "../../../platform/problem.ts";
import { createWorkers } from "../../../platform/workers/pool.ts";
import { threadModule } from "../../../platform/workers/thread-module.ts";
import type * as Jobs from "./worker.ts";

const MAX_CALLERS = 256;
const IDLE_MS = 30 * 60_000;

export const tooManyLines = (): Problem =>
  new Problem(429, "rate_limited", "Too many lines are waiting to be heard. Try again in 1 s.", {
    retryAfter: 1,
  });

/** The model, in a thread of its own. It is loaded for the first line, and let go after half an idle hour. */
export function createBuiltIn() {
  const workers = createWorkers<typeof Jobs>(threadModule(import.meta.url, "worker"), {
    busy: tooManyLines,
    maxWaiting: MAX_CALLERS,
    idleMs: IDLE_MS,
  });
  const callers = new KeyedQueue<string>();

  /** Each caller has one line with the thread at a time, so a flood delays others by one line at most. */
  const judge = (text: string, caller: string): Promise<Judgment> =>
    callers.run(caller, () => workers.run("judge", text));

  return { judge, close: () => workers.close() };
}
