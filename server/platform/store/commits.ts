import type { FastifyBaseLogger } from "fastify";
import { asProblem, isProblem, Problem } from "../problem.ts";
import { codeOf } from "../start-error.ts";
import { FailedWrite, type Engine, type Notice } from "../database/engine.ts";
import type { Db } from "../database/schema.ts";
import type { GuardedWrite } from "../database/guarded-write.ts";

export interface WriteOptions {
  /** For the other processes. */
  notice?: Notice;
  /** It touches only the rows of the notice's session, so other servers need not wait for it. */
  local?: boolean;
}

interface Waiting<Work, Done> extends WriteOptions {
  work: Work;
  resolve: (done: Done) => void;
  reject: (problem: Problem) => void;
}

type Change = Waiting<(db: Db) => Promise<unknown>, unknown>;
type Guarded = Waiting<GuardedWrite, boolean>;

/** With this many waiting the disk starts on them, while the event loop plays the moves behind. */
const FULL_BATCH = 100;

/** Writes that arrive together share one transaction, and so one wait for the disk. */
export function createCommits(engine: Engine, log: FastifyBaseLogger) {
  const changes: Change[] = [];
  const guarded: Guarded[] = [];
  let committing: Promise<void> | undefined;
  let stopGathering = (): void => undefined;

  async function commitWaiting(): Promise<void> {
    while (changes.length + guarded.length > 0) {
      if (guarded.length < FULL_BATCH) {
        await new Promise<void>((resolve) => setImmediate((stopGathering = resolve)));
      }
      await commit(guarded.splice(0), commitGuarded);
      await commit(changes.splice(0), commitChanges);
    }
    committing = undefined;
  }

  async function commit<Work, Done>(
    batch: Waiting<Work, Done>[],
    run: (batch: Waiting<Work, Done>[]) => Promise<Done[]>,
  ): Promise<void> {
    if (batch.length === 0) return;
    // Two servers that lock their sessions in the same order cannot deadlock.
    if (engine.shared) batch.sort(byNotice);

    try {
      (await run(batch)).forEach((done, index) => batch[index]?.resolve(done));
    } catch (error) {
      const cause = error instanceof FailedWrite ? error.cause : error;
      // One refused write must not take its neighbours with it.
      const alone = error instanceof FailedWrite && !isStoreFault(cause);
      const problem = storeProblem(cause, log);
      for (const { reject } of alone ? batch.splice(error.index, 1) : batch) reject(problem);
      if (alone) await commit(batch, run);
    }
  }

  function commitGuarded(batch: Guarded[]): Promise<boolean[]> {
    return engine.commitGuarded(
      batch.map(({ work }) => work),
      noticesOf(batch),
    );
  }

  function commitChanges(batch: Change[]): Promise<unknown[]> {
    return engine.db.transaction().execute(async (transaction) => {
      if (batch.some(({ local }) => !local)) await engine.exclude(transaction);
      const done: unknown[] = [];
      try {
        for (const { work } of batch) done.push(await work(transaction));
      } catch (error) {
        throw new FailedWrite(done.length, error);
      }
      await engine.announce(transaction, noticesOf(batch));
      return done;
    });
  }

  return {
    write: <Done>(work: (db: Db) => Promise<Done>, options: WriteOptions = {}) =>
      new Promise<Done>((resolve, reject) => {
        changes.push({ ...options, work, resolve: (done) => resolve(done as Done), reject });
        committing ??= commitWaiting();
      }),
    writeGuarded: (work: GuardedWrite, notice: Notice) =>
      new Promise<boolean>((resolve, reject) => {
        if (guarded.push({ work, notice, resolve, reject }) >= FULL_BATCH) stopGathering();
        committing ??= commitWaiting();
      }),
    done: () => committing,
  };
}

/** The language throws these at faulty code. A database that is away or full throws none of them. */
const BUGS = [TypeError, RangeError, ReferenceError, SyntaxError];

/** What the caller is told of a failed read or write. Sending it again would not get past a bug. */
export function storeProblem(error: unknown, log: FastifyBaseLogger): Problem {
  if (isProblem(error) || BUGS.some((kind) => error instanceof kind)) return asProblem(error, log);
  log.error(error, "the store failed");
  const detail =
    "The database cannot be used just now. Try again, with the same idempotency key if you sent one.";
  return new Problem(503, "store_unavailable", detail, { retryAfter: 1 });
}

const noticesOf = (batch: WriteOptions[]): Notice[] =>
  batch.map(({ notice }) => notice).filter((notice) => notice !== undefined);

const byNotice = (one: WriteOptions, other: WriteOptions): number =>
  (one.notice ?? "").localeCompare(other.notice ?? "", "en");

/** A locked or full database refuses every write alike, so there is no use in trying the rest. */
function isStoreFault(error: unknown): boolean {
  return /^(SQLITE_(BUSY|FULL|IOERR)|53\w{3}$)/.test(codeOf(error) ?? "");
}
