import { Kysely, PostgresDialect, sql, type DatabaseConnection } from "kysely";
import pg from "pg";
import Cursor from "pg-cursor";
import type { FastifyBaseLogger } from "fastify";
import { newId } from "../../random.ts";
import { messageOf, StartError } from "../../start-error.ts";
import type { Engine, Notice } from "../../database/engine.ts";
import { migrate } from "../../database/migrate.ts";
import { announcements, listenForNotices } from "./notices.ts";
import type { Tables } from "../../database/schema.ts";
import { commitInPipeline } from "./pipeline.ts";
import { withoutNul } from "./text.ts";

const WRITERS_LOCK = 0x6775696c64;
const TIMEOUT_MS = 10_000;

export async function openPostgres(
  connectionString: string,
  log: FastifyBaseLogger,
): Promise<Engine> {
  const settings = { connectionString, connectionTimeoutMillis: TIMEOUT_MS, keepAlive: true };
  const pool = openPool(settings, log);

  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool, cursor: Cursor, onCreateConnection: replaceNuls }),
  });
  let migrated: string[];
  try {
    migrated = await migrate(db, "at DATABASE_URL", forPostgres);
  } catch (error) {
    await db.destroy();
    if (error instanceof StartError) throw error;
    throw new StartError(`The database at DATABASE_URL cannot be opened: ${messageOf(error)}.`);
  }

  const sender = newId();
  const pipelines = openPool({ ...settings, pipeline: true }, log);
  let stopListening = (): Promise<void> => Promise.resolve();
  return {
    db,
    shared: true,
    migrated,
    adapt: forPostgres,
    commitGuarded: (guarded, notices) =>
      commitInPipeline(pipelines, guarded, announcements(db, sender, notices)),
    async exclude(transaction) {
      await sql`select pg_advisory_xact_lock(${WRITERS_LOCK})`.execute(transaction);
    },
    async announce(transaction, notices) {
      for (const query of announcements(db, sender, notices)) await transaction.executeQuery(query);
    },
    listen(hear: (notice: Notice) => void) {
      stopListening = listenForNotices(settings, sender, hear);
    },
    async close() {
      await stopListening();
      await pipelines.end();
      await db.destroy();
    },
  };
}

function openPool(settings: pg.PoolConfig, log: FastifyBaseLogger): pg.Pool {
  const pool = new pg.Pool({ ...settings, types: TYPES, lock_timeout: TIMEOUT_MS });
  // A connection that breaks is replaced by the pool. Unheard, its error would end the process.
  pool.on("error", (error) => log.warn(`a database connection broke: ${error.message}`));
  pool.on("connect", (client) => client.on("error", () => undefined));
  return pool;
}

/** Whole numbers as wide as SQLite's, and text that sorts as SQLite's does. */
function forPostgres(statement: string): string {
  if (statement.endsWith("-- sqlite only")) return "select 1";
  return statement
    .replace(/(?<=\w) integer\b/g, " bigint")
    .replace(/(?<=\w) text\b/g, ' text collate "C"');
}

const TYPES = new pg.TypeOverrides();
TYPES.setTypeParser(pg.types.builtins.INT8, Number);
TYPES.setTypeParser(pg.types.builtins.NUMERIC, Number);

async function replaceNuls(connection: DatabaseConnection): Promise<void> {
  const execute = connection.executeQuery.bind(connection);
  connection.executeQuery = (query) =>
    execute({ ...query, parameters: query.parameters.map(withoutNul) });
}
