import { setImmediate as nextTick } from "node:timers/promises";
import type { Logger } from "pino";
import { Problem } from "../problem.ts";
import { codeOf } from "../start-error.ts";
import type { Db } from "./schema.ts";
import { openSqlite } from "./sqlite.ts";

/** The way to the database. Its failures come out as 503 problems. */
export interface Store {
  read<Found>(query: (db: Db) => Promise<Found>): Promise<Found>;
  /**
   * Resolves once all of the change is on disk; if it rejects, none of it is. The change may be run
   * twice, so it must touch nothing but the database.
   */
  write<Done>(change: (db: Db) => Promise<Done>): Promise<Done>;
  close(): Promise<void>;
}

export type Write = (db: Db) => Promise<unknown>;

interface Waiting {
  change: Write;
  resolve: () => void;
  reject: (problem: Problem) => void;
}

export async function openStore(dataDir: string, log: Logger): Promise<Store> {
  const db = await openSqlite(dataDir);
  let waiting: Waiting[] = [];
  let committing: Promise<void> | undefined;

  /** Writes that arrive together share one transaction, and so one wait for the disk. */
  async function commitWaiting(): Promise<void> {
    while (waiting.length > 0) {
      await nextTick();
      const batch = waiting;
      waiting = [];
      await commit(batch);
    }
    committing = undefined;
  }

  async function commit(batch: Waiting[]): Promise<void> {
    try {
      await db.transaction().execute(async (transaction) => {
        for (const { change } of batch) await change(transaction);
      });
      for (const { resolve } of batch) resolve();
    } catch (error) {
      // One refused change must not take its neighbours with it.
      if (batch.length > 1 && !isStoreFault(error)) for (const one of batch) await commit([one]);
      else for (const { reject } of batch) reject(unavailable(error));
    }
  }

  function unavailable(error: unknown): Problem {
    if (error instanceof Problem) return error;
    log.error(error, "the store failed");
    const detail = "The database cannot be used just now. Nothing was changed: try again.";
    return new Problem(503, "store_unavailable", detail, { retryAfter: 1 });
  }

  return {
    read: (query) =>
      query(db).catch((error: unknown) => {
        throw unavailable(error);
      }),
    write: <Done>(change: (db: Db) => Promise<Done>) =>
      new Promise<Done>((resolve, reject) => {
        let done: Done;
        waiting.push({
          change: async (transaction) => (done = await change(transaction)),
          resolve: () => resolve(done),
          reject,
        });
        committing ??= commitWaiting();
      }),
    async close() {
      await committing;
      await db.destroy();
    },
  };
}

/** A locked or full database refuses every change alike, so there is no use in trying each. */
function isStoreFault(error: unknown): boolean {
  return /^SQLITE_(BUSY|FULL|IOERR)/.test(codeOf(error) ?? "");
}
