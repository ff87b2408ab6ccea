import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import Database from "better-sqlite3";
import {
  CompiledQuery,
  Kysely,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
} from "kysely";
import { codeOf, messageOf, StartError } from "../start-error.ts";
import { migrate } from "./migrate.ts";
import type { Db, Tables } from "./schema.ts";

export const DATABASE_FILE = "guildhall.sqlite";

/** Opens the database in `dataDir`, making the folder, the file and the tables as needed. */
export async function openSqlite(dataDir: string): Promise<Db> {
  const folder = resolve(dataDir);
  const file = join(folder, DATABASE_FILE);
  prepareFolder(folder, file);

  let database: Database.Database | undefined;
  try {
    database = new Database(file, { timeout: 2000 });
    const db = new Kysely<Tables>({ dialect: dialectFor(database) });
    await migrate(db, file);

    database.pragma("journal_mode = WAL");
    // FULL waits for the disk at each commit, so an answered move also survives a power cut.
    database.pragma("synchronous = FULL");
    return db;
  } catch (error) {
    database?.close();
    if (error instanceof StartError) throw error;
    throw new StartError(`The database ${file} in DATA_DIR cannot be opened: ${messageOf(error)}.`);
  }
}

function prepareFolder(folder: string, file: string): void {
  try {
    makeFolder(folder);
    if (!statSync(folder).isDirectory()) throw new Error("it is a file");
    accessSync(folder, constants.W_OK);
    if (existsSync(file)) accessSync(file, constants.W_OK);
  } catch (error) {
    throw new StartError(
      `DATA_DIR ${folder} cannot be written (${messageOf(error)}). Set it to a folder that can.`,
    );
  }
}

/** One level at a time: Node's recursive mkdir never returns for a path under /proc. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

function dialectFor(database: Database.Database): Dialect {
  const dialect = new SqliteDialect({ database });
  dialect.createDriver = () => new LockFirstDriver({ database });
  dialect.createAdapter = () => new TransactionalAdapter();
  return dialect;
}

/** Takes the write lock at the start, so that it waits for another process and does not fail. */
class LockFirstDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

/** SQLite can roll back a half-made table, though kysely assumes not. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}
