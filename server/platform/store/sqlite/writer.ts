import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { CompiledQuery } from "kysely";
import { threadModule } from "../../workers/thread-module.ts";

type Statement = Pick<CompiledQuery, "sql" | "parameters">;

/** One write. Its first statement is the guard: if that changes no row, the rest are skipped. */
export type Statements = Statement[];

/** A batch was rolled back because of the write at this index in it. */
export class FailedWrite extends Error {
  readonly index: number;

  constructor(index: number, cause: unknown) {
    super("A write failed.", { cause });
    this.index = index;
  }
}

/** A statement's text and then its values, since bare lists cross between threads fastest. */
export type FlatStatement = [sql: string, ...parameters: unknown[]];

/** One transaction: the guarded writes, and then a last statement. */
export interface Batch {
  writes: FlatStatement[][];
  last: FlatStatement;
}

/** An error's `code` is lost on the way between threads, so a fault travels as plain data. */
export type BatchResult =
  { passed: boolean[] } | { fault: { message: string; code?: string }; failedAt?: number };

/**
 * A thread with a connection of its own that commits one batch at a time, so that the event loop does not
 * wait for the disk on a move's behalf. It starts with the first batch, and again if it ever dies.
 */
export function createWriter(file: string) {
  let thread: Worker | undefined;

  function start(): Worker {
    const { url, execArgv } = threadModule(import.meta.url, "writer-thread");
    // It keeps nothing between batches, so a large young heap would only hold garbage.
    const resourceLimits = { maxYoungGenerationSizeMb: 4 };
    return new Worker(url, { execArgv, workerData: file, resourceLimits }).on(
      "error",
      () => (thread = undefined),
    );
  }

  return {
    async commit(writes: Statements[], last: Statement): Promise<boolean[]> {
      thread ??= start();
      thread.postMessage({
        writes: writes.map((write) => write.map(flatten)),
        last: flatten(last),
      } satisfies Batch);
      const [result] = (await once(thread, "message")) as [BatchResult];
      if ("passed" in result) return result.passed;

      const error = Object.assign(new Error(), result.fault);
      throw result.failedAt === undefined ? error : new FailedWrite(result.failedAt, error);
    },
    async close(): Promise<void> {
      const closing = thread;
      thread = undefined;
      closing?.postMessage(null);
      if (closing) await once(closing, "exit");
    },
  };
}

const flatten = ({ sql, parameters }: Statement): FlatStatement => [sql, ...parameters];
