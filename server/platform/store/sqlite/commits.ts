import { setTimeout as sleep } from "node:timers/promises";
import type { Db } from "../../database/schema.ts";
import { codeOf } from "../../error-details.ts";
import type { Waiting } from "../../batches.ts";
import { LOCK_TIMEOUT_MS } from "./connection.ts";
import { FailedWrite, type Statements } from "./writer.ts";

export interface Change {
  run: (db: Db) => Promise<unknown>;
  /** Other processes must be told of it. */
  isNews: boolean;
}

/** The two ways to commit a batch. Either throws `FailedWrite` if one write is to blame. */
interface Committers {
  steps(batch: Statements[]): Promise<boolean[]>;
  /** It waits for no lock and for no disk. */
  changes(batch: Change[]): Promise<unknown[]>;
  /** Waits until all that has been committed is on disk. */
  sync(): Promise<void>;
}

/** With this many waiting the disk starts on them, while the event loop plays the moves behind. */
const FULL_BATCH = 100;
/** Changes run on the event loop, so only this many go between two of its turns. */
const CHANGES_AT_ONCE = 8;
const LOCK_RETRY_MS = 10;

/** SQLite has one writer at a time. Writes that arrive together share one transaction, and one wait for the disk. */
export function createCommits(committers: Committers) {
  const changes: Waiting<Change, unknown>[] = [];
  const steps: Waiting<Statements, boolean>[] = [];
  let committing: Promise<void> | undefined;
  let stopGathering = (): void => undefined;

  async function commitWaiting(): Promise<void> {
    while (changes.length + steps.length > 0) {
      if (steps.length < FULL_BATCH)
        await new Promise<void>((resolve) => setImmediate((stopGathering = resolve)));
      await commit(changes.splice(0, CHANGES_AT_ONCE), commitChanges);
      await commit(steps.splice(0), (batch) => committers.steps(batch));
    }
    committing = undefined;
  }

  /** Their answers wait for the disk, while the next batch goes ahead. */
  async function commitChanges(batch: Change[]): Promise<Promise<unknown>[]> {
    const giveUpAt = performance.now() + LOCK_TIMEOUT_MS;
    for (;;) {
      try {
        const answers = await committers.changes(batch);
        const synced = committers.sync();
        return answers.map((answer) => synced.then(() => answer));
      } catch (error) {
        if (!codeOf(error)?.startsWith("SQLITE_BUSY")) throw error;
        if (performance.now() > giveUpAt) {
          for (const { reject } of changes.splice(0)) reject(error);
          throw error;
        }
        await sleep(LOCK_RETRY_MS);
      }
    }
  }

  return {
    change: (work: Change) =>
      new Promise((resolve, reject) => {
        changes.push({ work, resolve, reject });
        committing ??= commitWaiting();
      }),
    step: (work: Statements) =>
      new Promise<boolean>((resolve, reject) => {
        if (steps.push({ work, resolve, reject }) >= FULL_BATCH) stopGathering();
        committing ??= commitWaiting();
      }),
  };
}

async function commit<Work, Done>(
  batch: Waiting<Work, Done>[],
  run: (batch: Work[]) => Promise<Done[]>,
): Promise<void> {
  if (batch.length === 0) return;
  try {
    const answers = await run(batch.map(({ work }) => work));
    answers.forEach((done, index) => batch[index]?.resolve(done));
  } catch (error) {
    const cause = error instanceof FailedWrite ? error.cause : error;
    // One refused write must not take its neighbours with it.
    const alone = error instanceof FailedWrite && !isStoreFault(cause);
    for (const { reject } of alone ? batch.splice(error.index, 1) : batch) reject(cause);
    if (alone) await commit(batch, run);
  }
}

/** A locked or full database refuses every write alike, so there is no use in trying the rest. */
const isStoreFault = (error: unknown): boolean =>
  /^SQLITE_(BUSY|FULL|IOERR)/.test(codeOf(error) ?? "");
