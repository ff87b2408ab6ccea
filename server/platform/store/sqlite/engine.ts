import { closeSync, fdatasync, openSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { Kysely } from "kysely";
import { StartError } from "../../start-error.ts";
import { messageOf } from "../../error-details.ts";
import { noticesOf, type Engine, type WriteOptions } from "../../database/engine.ts";
import { migrate } from "../../database/migrate.ts";
import type { Db, Tables } from "../../database/schema.ts";
import { statementsOf } from "../../database/step.ts";
import { newId } from "../../random.ts";
import { createCommits, type Change } from "./commits.ts";
import { Connection } from "./connection.ts";
import { dialectFor } from "./dialect.ts";
import { prepareFolder } from "./folder.ts";
import { createNotices } from "./notices.ts";
import { createWriter, FailedWrite } from "./writer.ts";

export const DATABASE_FILE = "guildhall.sqlite";

const datasync = promisify(fdatasync);

/** Opens the database in `dataDir`, making the folder, the file and the tables as needed. */
export async function openSqlite(dataDir: string): Promise<Engine> {
  const folder = resolve(dataDir);
  const file = join(folder, DATABASE_FILE);
  prepareFolder(folder, file);

  let database: Connection | undefined;
  try {
    database = new Connection(file);
    const db = new Kysely<Tables>({ dialect: dialectFor(database) });
    const migrated = await migrate(db, file);
    database.makeDurable({ onEventLoop: true });
    return engineOf(database, db, file, migrated);
  } catch (error) {
    database?.close();
    if (error instanceof StartError) throw error;
    throw new StartError(`The database ${file} in DATA_DIR cannot be opened: ${messageOf(error)}.`);
  }
}

function engineOf(database: Connection, db: Db, file: string, migrated: string[]): Engine {
  const server = newId();
  const writer = createWriter(file);
  const notices = createNotices(db, server);
  let log: number | undefined;

  async function runChanges(transaction: Db, batch: Change[]): Promise<unknown[]> {
    const answers: unknown[] = [];
    try {
      for (const { run } of batch) answers.push(await run(transaction));
    } catch (error) {
      throw new FailedWrite(answers.length, error);
    }
    if (batch.some(({ isNews }) => isNews)) await transaction.executeQuery(notices.announcement);
    return answers;
  }

  const commits = createCommits({
    steps: (batch) => writer.commit(batch, notices.announcement),
    changes: (batch) =>
      database.withoutWaiting(() =>
        db.transaction().execute((inside) => runChanges(inside, batch)),
      ),
    // SQLite takes no lock on this file, so opening it a second time disturbs nothing.
    sync: () => datasync((log ??= openSync(`${file}-wal`, "r+"))),
  });

  return {
    db,
    server,
    shared: false,
    migrated,
    adapt: (statement) => statement,
    write: <Done>(run: (db: Db) => Promise<Done>, options: WriteOptions) =>
      commits.change({ run, isNews: noticesOf(options).length > 0 }) as Promise<Done>,
    writeStep: (step) => commits.step(statementsOf(db, step)),
    // Writers already take turns here.
    exclude: () => Promise.resolve(),
    async announce(transaction) {
      await transaction.executeQuery(notices.announcement);
    },
    listen: notices.listen,
    async close() {
      notices.stop();
      await writer.close();
      if (log !== undefined) closeSync(log);
      log = undefined;
      await db.destroy();
    },
  };
}
