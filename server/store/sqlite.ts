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
  type SqliteDatabase,
} from "kysely";
import { codeOf, messageOf, StartError } from "../start-error.ts";
import type { Engine } from "./engine.ts";
import { migrate } from "./migrate.ts";
import type { Db, Tables } from "./schema.ts";

export const DATABASE_FILE = "guildhall.sqlite";

/** 40 MB of log. A busy page is written to it many times, and copied back to the file once. */
const CHECKPOINT_PAGES = 10_000;
const MOST_STATEMENTS = 500;
const LOOK_EVERY_MS = 500;

/** Opens the database in `dataDir`, making the folder, the file and the tables as needed. */
export async function openSqlite(dataDir: string): Promise<Engine> {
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
    database.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
    return engineOf(db, database);
  } catch (error) {
    database?.close();
    if (error instanceof StartError) throw error;
    throw new StartError(`The database ${file} in DATA_DIR cannot be opened: ${messageOf(error)}.`);
  }
}

/** Writers already take turns here, and another process's work shows only as a change of version. */
function engineOf(db: Db, database: Database.Database): Engine {
  let looking: NodeJS.Timeout | undefined;
  const versionNow = () => database.pragma("data_version", { simple: true });

  return {
    db,
    shared: false,
    exclude: () => Promise.resolve(),
    announce: () => Promise.resolve(),
    listen(hear) {
      let version = versionNow();
      looking = setInterval(() => {
        try {
          if (version !== (version = versionNow())) hear("anything");
        } catch {
          // The next query will report whatever is wrong.
        }
      }, LOOK_EVERY_MS).unref();
    },
    close() {
      clearInterval(looking);
      return db.destroy();
    },
  };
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

/** SQLite compiles each statement once. */
function withStatementsKept(database: Database.Database): SqliteDatabase {
  const statements = new Map<string, Database.Statement>();
  return {
    close: () => database.close(),
    prepare(text) {
      if (statements.size >= MOST_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? database.prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}

function dialectFor(opened: Database.Database): Dialect {
  const database = withStatementsKept(opened);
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
