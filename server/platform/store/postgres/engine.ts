import { Kysely, PostgresDialect, sql, type DatabaseConnection } from "kysely";
import Cursor from "pg-cursor";
import type { FastifyBaseLogger } from "fastify";
import { newId } from "../../random.ts";
import { StartError } from "../../start-error.ts";
import { messageOf } from "../../error-details.ts";
import { noticesOf, type Engine } from "../../database/engine.ts";
import { migrate } from "../../database/migrate.ts";
import type { Tables } from "../../database/schema.ts";
import { announce, createSessionNotices, listenForNotices } from "./notices.ts";
import { limitWaits, openPool, settingsFor } from "./pool.ts";
import { createStepWriter } from "./steps.ts";
import { withoutNul } from "./text.ts";
import { transact } from "./transactions.ts";

const TABLES_LOCK = 0x6775696c64;
/** Moves have some of their own, so that they never wait for one behind longer transactions. */
const CONNECTIONS = { general: 16, moves: 4 };
const OF_A_SESSION = "session ";

export async function openPostgres(
  url: string,
  listenUrl: string,
  log: FastifyBaseLogger,
): Promise<Engine> {
  const pool = openPool(url, CONNECTIONS.general, log);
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

  const server = newId();
  const forMoves = openPool(url, CONNECTIONS.moves, log);
  const writeStep = createStepWriter(db, forMoves, pool);
  const tellWatchers = createSessionNotices(forMoves, server);
  let lastTold: Promise<void> | undefined;
  let stopListening = (): void => undefined;

  return {
    db,
    server,
    shared: true,
    migrated,
    adapt: forPostgres,
    async write(change, options) {
      const notices = noticesOf(options);
      const forAll = notices.filter((notice) => !notice.startsWith(OF_A_SESSION));
      const done = await transact(
        db,
        async (transaction) => {
          const answer = await change(transaction);
          await announce(transaction, server, forAll);
          return answer;
        },
        options.players,
      );
      for (const notice of notices)
        if (!forAll.includes(notice)) lastTold = tellWatchers(notice.slice(OF_A_SESSION.length));
      return done;
    },
    async writeStep(step) {
      const stored = await writeStep(step);
      if (stored) lastTold = tellWatchers(step.session.id);
      return stored;
    },
    async exclude(transaction) {
      await sql`select pg_advisory_xact_lock(${TABLES_LOCK})`.execute(transaction);
    },
    announce: (transaction, notices) => announce(transaction, server, notices),
    listen(hear) {
      stopListening = listenForNotices(settingsFor(listenUrl), server, hear);
    },
    limitWaits: () => [pool, forMoves].forEach(limitWaits),
    async close() {
      stopListening();
      await lastTold;
      await forMoves.end();
      await db.destroy();
    },
  };
}

/** Whole numbers as wide as SQLite's, and text that sorts as SQLite's does. */
function forPostgres(statement: string): string {
  if (statement.endsWith("-- sqlite only")) return "select 1";
  if (statement.endsWith("-- postgres only")) return statement;
  return statement
    .replace(/(?<=\w) integer\b/g, " bigint")
    .replace(/(?<=\w) text\b/g, ' text collate "C"');
}

async function replaceNuls(connection: DatabaseConnection): Promise<void> {
  const execute = connection.executeQuery.bind(connection);
  connection.executeQuery = (query) =>
    execute({ ...query, parameters: query.parameters.map(withoutNul) });
}
