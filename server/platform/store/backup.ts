import { chmodSync, copyFileSync, existsSync, constants, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Insertable } from "kysely";
import type { Logger } from "pino";
import { messageOf, StartError } from "../start-error.ts";
import { LASTING_TABLES } from "../database/migrate.ts";
import type { Db, Tables } from "../database/schema.ts";
import { Connection } from "./sqlite/connection.ts";
import { DATABASE_FILE, openSqlite } from "./sqlite/engine.ts";
import { openEngine, type StoreLocation } from "./store.ts";

const ROWS_AT_ONCE = 200;

/** Writes the whole store, as it was at one moment, to a new SQLite file. */
export async function backUp(from: StoreLocation, file: string, log: Logger): Promise<void> {
  if (existsSync(file)) throw new StartError(`${file} exists already. Name a new file.`);
  if (!existsSync(dirname(file))) throw new StartError(`There is no folder ${dirname(file)}.`);

  await withScratch(async (folder) => {
    if (from.DATABASE_URL) await copyFromServer(from, folder, log);
    else snapshot(join(from.DATA_DIR, DATABASE_FILE), folder);
    // It holds password hashes and private games.
    chmodSync(join(folder, DATABASE_FILE), 0o600);
    copyFileSync(join(folder, DATABASE_FILE), file, constants.COPYFILE_EXCL);
  });
}

async function copyFromServer(from: StoreLocation, folder: string, log: Logger): Promise<void> {
  const source = await openEngine(from, log);
  const target = await openSqlite(folder);
  try {
    const moment = source.db.transaction().setIsolationLevel("repeatable read");
    await moment.execute((reading) =>
      target.db.transaction().execute((writing) => copyTables(reading, writing)),
    );
  } finally {
    await Promise.all([source.close(), target.close()]);
  }
}

/** Replaces all that is in the store with what is in a backup, or any Guildhall SQLite file, in one transaction. */
export async function restore(
  file: string,
  into: StoreLocation,
  replace: boolean,
  log: Logger,
): Promise<void> {
  await withScratch(async (folder) => {
    snapshot(file, folder);
    // Opening the copy brings a backup from an earlier release up to this one.
    const source = await openSqlite(folder);
    const target = await openEngine(into, log);
    try {
      await target.db.transaction().execute(async (db) => {
        await target.exclude(db);
        if (!replace && (await db.selectFrom("players").select("id").limit(1).executeTakeFirst())) {
          throw new StartError(
            "The store already has players. Add --replace to lose them, and all their games.",
          );
        }
        for (const table of LASTING_TABLES.toReversed()) await db.deleteFrom(table).execute();
        await copyTables(source.db, db);
        await target.announce(db, ["anything"]);
      });
    } finally {
      await Promise.all([source.close(), target.close()]);
    }
  });
}

async function copyTables(from: Db, to: Db): Promise<void> {
  for (const table of LASTING_TABLES) {
    const rows: Insertable<Tables[typeof table]>[] = [];
    const flush = () => rows.length > 0 && to.insertInto(table).values(rows.splice(0)).execute();

    for await (const row of from.selectFrom(table).selectAll().stream(ROWS_AT_ONCE)) {
      if (rows.push(row) === ROWS_AT_ONCE) await flush();
    }
    await flush();
  }
}

/** A consistent copy, with whatever is still in the file's log, while others write. */
function snapshot(file: string, folder: string): void {
  let database: Connection | undefined;
  try {
    database = new Connection(file, { readOnly: true });
    database.prepare("select name from kysely_migration").all([]);
    database.prepare("vacuum into ?").run([join(folder, DATABASE_FILE)]);
  } catch (error) {
    throw new StartError(`${file} cannot be read as a Guildhall database: ${messageOf(error)}.`);
  } finally {
    database?.close();
  }
}

async function withScratch(use: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "guildhall-"));
  await use(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}
