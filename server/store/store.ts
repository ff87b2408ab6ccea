import { setImmediate as nextTick } from "node:timers/promises";
import type { Logger } from "pino";
import { Problem } from "../problem.ts";
import { codeOf } from "../start-error.ts";
import type { Engine, Notice } from "./engine.ts";
import type { Db } from "./schema.ts";
import { openSqlite } from "./sqlite.ts";

/** The way to the database. Its failures come out as 503 problems. */
export interface Store extends Pick<Engine, "shared" | "listen"> {
  read<Found>(query: (db: Db) => Promise<Found>): Promise<Found>;
  /**
   * Resolves once all of the change is on disk. It is stored whole or not at all. The change may be run
   * twice, so it must touch nothing but the database.
   */
  write<Done>(change: (db: Db) => Promise<Done>, options?: WriteOptions): Promise<Done>;
  close(): Promise<void>;
}

export interface WriteOptions {
  /** For the other servers. */
  notice?: Notice;
  /** It touches only the rows of the notice's session, so other servers need not wait for it. */
  local?: boolean;
}

export type Write = (db: Db) => Promise<unknown>;

export interface Whereabouts {
  DATA_DIR: string;
  DATABASE_URL?: string;
}

interface Waiting extends WriteOptions {
  change: Write;
  resolve: (done: unknown) => void;
  reject: (problem: Problem) => void;
}

export async function openEngine(
  { DATA_DIR, DATABASE_URL }: Whereabouts,
  log: Logger,
): Promise<Engine> {
  if (!DATABASE_URL) return openSqlite(DATA_DIR);
  const { openPostgres } = await import("./postgres.ts");
  return openPostgres(DATABASE_URL, log);
}

export async function openStore(whereabouts: Whereabouts, log: Logger): Promise<Store> {
  const engine = await openEngine(whereabouts, log);
  let waiting: Waiting[] = [];
  let committing: Promise<void> | undefined;

  /** Writes that arrive together share one transaction, and so one wait for the disk. */
  async function commitWaiting(): Promise<void> {
    while (waiting.length > 0) {
      await nextTick();
      const batch = waiting;
      waiting = [];
      // Two servers that lock their sessions in the same order cannot deadlock.
      await commit(engine.shared ? batch.sort(byNotice) : batch);
    }
    committing = undefined;
  }

  async function commit(batch: Waiting[]): Promise<void> {
    let culprit: Waiting | undefined;
    try {
      const answers = await engine.db.transaction().execute(async (transaction) => {
        if (batch.some(({ local }) => !local)) await engine.exclude(transaction);
        const done = [];
        for (culprit of batch) done.push(await culprit.change(transaction));
        culprit = undefined;
        await engine.announce(
          transaction,
          batch.flatMap(({ notice }) => notice ?? []),
        );
        return done;
      });
      batch.forEach(({ resolve }, index) => resolve(answers[index]));
    } catch (error) {
      // One refused change must not take its neighbours with it.
      const failed = culprit && !isStoreFault(error) ? [culprit] : batch;
      const problem = unavailable(error);
      for (const { reject } of failed) reject(problem);
      if (failed.length < batch.length) await commit(batch.filter((one) => one !== culprit));
    }
  }

  function unavailable(error: unknown): Problem {
    if (error instanceof Problem) return error;
    log.error(error, "the store failed");
    const detail =
      "The database cannot be used just now. Try again, with the same idempotency key if you sent one.";
    return new Problem(503, "store_unavailable", detail, { retryAfter: 1 });
  }

  return {
    shared: engine.shared,
    listen: (hear) => engine.listen(hear),
    read: (query) =>
      query(engine.db).catch((error: unknown) => {
        throw unavailable(error);
      }),
    write: <Done>(change: (db: Db) => Promise<Done>, options: WriteOptions = {}) =>
      new Promise<Done>((resolve, reject) => {
        const { notice, local } = options;
        waiting.push({ change, notice, local, resolve: (done) => resolve(done as Done), reject });
        committing ??= commitWaiting();
      }),
    async close() {
      await committing;
      await engine.close();
    },
  };
}

const byNotice = (one: Waiting, other: Waiting): number =>
  (one.notice ?? "").localeCompare(other.notice ?? "", "en");

/** A locked or full database refuses every change alike, so there is no use in trying the rest. */
function isStoreFault(error: unknown): boolean {
  return /^(SQLITE_(BUSY|FULL|IOERR)|53\w{3}$)/.test(codeOf(error) ?? "");
}
