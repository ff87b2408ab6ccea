import type { FastifyBaseLogger } from "fastify";
import type { Engine, WriteOptions } from "../database/engine.ts";
import {
  migrateGames,
  refuseNewerGameTables,
  type GameMigration,
} from "../database/game-tables.ts";
import type { Db } from "../database/schema.ts";
import { thisProcess } from "../this-process.ts";
import { asProblem, isProblem, Problem } from "../problem.ts";
import { openSqlite } from "./sqlite/engine.ts";

/** The way to the database. Its failures come out as 503 problems, and a bug in a callback as a 500. */
export interface Store extends Pick<Engine, "server" | "shared" | "listen" | "writeStep"> {
  read<Found>(query: (db: Db) => Promise<Found>): Promise<Found>;
  /**
   * Resolves once all of the change is on disk. It is stored whole or not at all. The change may be run
   * twice, so it must touch nothing but the database.
   */
  write<Done>(change: (db: Db) => Promise<Done>, options?: WriteOptions): Promise<Done>;
  close(): Promise<void>;
}

export type Write = (db: Db) => Promise<unknown>;

export interface StoreLocation {
  DATA_DIR: string;
  DATABASE_URL?: string;
  DATABASE_LISTEN_URL?: string;
}

/** The ids of the games that are loaded, and the migrations of their own tables. */
interface GameTables {
  games: string[];
  migrations: GameMigration[];
}

export async function openStore(
  location: StoreLocation,
  log: FastifyBaseLogger,
  { games, migrations }: GameTables = { games: [], migrations: [] },
): Promise<Store> {
  const engine = await openEngine(location, log);
  try {
    await refuseNewerGameTables(engine.db, games, migrations);
    const ran = [...engine.migrated, ...(await migrateGames(engine, migrations))];
    engine.limitWaits?.();
    if (ran.length > 0) log.info({ migrations: ran, ...thisProcess() }, "database migrated");
  } catch (error) {
    await engine.close();
    throw error;
  }

  let writing = 0;
  let whenIdle = (): void => undefined;
  const failed = (error: unknown): never => {
    throw storeProblem(error, log);
  };
  async function counted<Done>(write: Promise<Done>): Promise<Done> {
    writing += 1;
    try {
      return await write;
    } catch (error) {
      return failed(error);
    } finally {
      if (--writing === 0) whenIdle();
    }
  }

  return {
    server: engine.server,
    shared: engine.shared,
    listen: (hear) => engine.listen(hear),
    read: (query) => query(engine.db).catch(failed),
    write: (change, options = {}) => counted(engine.write(change, options)),
    writeStep: (step) => counted(engine.writeStep(step)),
    async close() {
      if (writing > 0) await new Promise<void>((resolve) => (whenIdle = resolve));
      await engine.close();
    },
  };
}

/** The language throws these at faulty code. A database that is away or full throws none of them. */
const BUGS = [TypeError, RangeError, ReferenceError, SyntaxError];

/** What the caller is told of a failed read or write. Sending it again would not get past a bug. */
function storeProblem(error: unknown, log: FastifyBaseLogger): Problem {
  if (isProblem(error) || BUGS.some((kind) => error instanceof kind)) return asProblem(error, log);
  log.error(error, "the store failed");
  const detail =
    "The database cannot be used just now. Try again, with the same idempotency key if you sent one.";
  return new Problem(503, "store_unavailable", detail, { retryAfter: 1 });
}

export async function openEngine(
  { DATA_DIR, DATABASE_URL, DATABASE_LISTEN_URL }: StoreLocation,
  log: FastifyBaseLogger,
): Promise<Engine> {
  if (!DATABASE_URL) return openSqlite(DATA_DIR);
  const { openPostgres } = await import("./postgres/engine.ts");
  return openPostgres(DATABASE_URL, DATABASE_LISTEN_URL ?? DATABASE_URL, log);
}
