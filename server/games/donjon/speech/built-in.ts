import type { Judgment } from "../../../../shared/games/donjon/speech/judgment.ts";
import { Problem } from "../../../platform/problem.ts";
import { createWorkers } from "../../../platform/workers/pool.ts";
import { threadModule } from "../../../platform/workers/thread-module.ts";
import type * as Jobs from "./worker.ts";

const MOST_CALLERS = 256;
const IDLE_MS = 30 * 60_000;

export const tooManyLines = (): Problem =>
  new Problem(429, "rate_limited", "Too many lines are waiting to be heard. Try again in 1 s.", {
    retryAfter: 1,
  });

/** The model, in a thread of its own. It is loaded for the first line, and let go after half an idle hour. */
export function createBuiltIn() {
  const workers = createWorkers<typeof Jobs>(threadModule(import.meta.url, "worker"), {
    busy: tooManyLines,
    maxWaiting: MOST_CALLERS,
    idleMs: IDLE_MS,
  });
  const queues = new Map<string, Promise<unknown>>();

  /** Each caller has one line with the thread at a time, so a flood delays others by one line at most. */
  function judge(text: string, caller: string): Promise<Judgment> {
    const judgment = (queues.get(caller) ?? Promise.resolve()).then(() =>
      workers.run("judge", text),
    );
    const queue: Promise<unknown> = judgment
      .catch(() => undefined)
      .then(() => queues.get(caller) === queue && queues.delete(caller));
    queues.set(caller, queue);
    return judgment;
  }

  return { judge, close: () => workers.close() };
}
