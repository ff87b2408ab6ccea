import { chmodSync, copyFileSync, existsSync, constants, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { FastifyBaseLogger } from "fastify";
import { sql } from "kysely";
import { StartError } from "../start-error.ts";
import { messageOf } from "../error-details.ts";
import type { Engine } from "../database/engine.ts";
import { appliedGameMigrations, applyGameMigrations, gameTables } from "../database/game-tables.ts";
import { LASTING_TABLES, MIGRATION_COUNT } from "../database/migrate.ts";
import type { Db } from "../database/schema.ts";
import { Connection } from "./sqlite/connection.ts";
import { DATABASE_FILE, openSqlite } from "./sqlite/engine.ts";
import { openEngine, type StoreLocation } from "./store.ts";

type AnyTables = Record<string, Record<string, unknown>>;

const ROWS_AT_ONCE = 200;

/** Writes the whole store, as it was at one moment, to a new SQLite file. Says whether the store is of this release. */
export async function backUp(
  from: StoreLocation,
  file: string,
  log: FastifyBaseLogger,
): Promise<{ isCurrent: boolean }> {
  if (existsSync(file)) throw new StartError(`${file} exists already. Name a new file.`);
  if (!existsSync(dirname(file))) throw new StartError(`There is no folder ${dirname(file)}.`);

  let isCurrent = true;
  await withScratch(async (folder) => {
    if (from.DATABASE_URL) await copyFromServer(from, folder, log);
    else isCurrent = snapshot(join(from.DATA_DIR, DATABASE_FILE), folder) === MIGRATION_COUNT;
    // It holds password hashes and private games.
    chmodSync(join(folder, DATABASE_FILE), 0o600);
    copyFileSync(join(folder, DATABASE_FILE), file, constants.COPYFILE_EXCL);
  });
  return { isCurrent };
}

async function copyFromServer(
  from: StoreLocation,
  folder: string,
  log: FastifyBaseLogger,
): Promise<void> {
  const source = await openEngine(from, log);
  const target = await openSqlite(folder);
  try {
    const moment = source.db.transaction().setIsolationLevel("repeatable read");
    await moment.execute((reading) =>
      target.db.transaction().execute((writing) => copyTables(reading, target, writing)),
    );
    // A file that keeps a log cannot be read from a folder that cannot be written.
    await sql`pragma journal_mode = DELETE`.execute(target.db);
  } finally {
    await Promise.all([source.close(), target.close()]);
  }
}

/** Replaces all that is in the store with what is in a backup, or any Guildhall SQLite file, in one transaction. */
export async function restore(
  file: string,
  into: StoreLocation,
  replace: boolean,
  log: FastifyBaseLogger,
): Promise<void> {
  await withScratch(async (folder) => {
    snapshot(file, folder);
    // Opening the copy brings a backup from an earlier release up to this one.
    const source = await openSqlite(folder);
    const target = await openEngine(into, log);
    try {
      await target.db.transaction().execute(async (db) => {
        await target.exclude(db);
        if (target.shared) await sql`lock table players, sessions in exclusive mode`.execute(db);
        if (!replace && (await db.selectFrom("players").select("id").limit(1).executeTakeFirst())) {
          throw new StartError(
            "The store already has players. Add --replace to lose them, and all their games.",
          );
        }
        await applyGameMigrations(source, source.db, await appliedGameMigrations(db));
        await copyTables(source.db, target, db);
        await target.announce(db, ["anything"]);
      });
    } finally {
      await Promise.all([source.close(), target.close()]);
    }
  });
}

/** Replaces the rows of every table, the games' own among them, with those of `from`. */
async function copyTables(from: Db, target: Engine, to: Db): Promise<void> {
  await applyGameMigrations(target, to, await appliedGameMigrations(from));
  const tables = [...LASTING_TABLES, ...(await gameTables(from))];
  const [source, copy] = [from.withTables<AnyTables>(), to.withTables<AnyTables>()];

  for (const table of tables.toReversed()) await copy.deleteFrom(table).execute();
  for (const table of tables) {
    const rows: AnyTables[string][] = [];
    const flush = () => rows.length > 0 && copy.insertInto(table).values(rows.splice(0)).execute();

    for await (const row of source.selectFrom(table).selectAll().stream(ROWS_AT_ONCE)) {
      if (rows.push(row) === ROWS_AT_ONCE) await flush();
    }
    await flush();
  }
}

/** A consistent copy, with whatever is still in the file's log, while others write. Gives its number of migrations. */
function snapshot(file: string, folder: string): number {
  let database: Connection | undefined;
  try {
    database = new Connection(file, { readOnly: true });
    const migrations = database.prepare("select name from kysely_migration").all([]);
    database.prepare("vacuum into ?").run([join(folder, DATABASE_FILE)]);
    return migrations.length;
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
