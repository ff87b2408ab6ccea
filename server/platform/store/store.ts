import type { FastifyBaseLogger } from "fastify";
import { createCommits, storeProblem, type WriteOptions } from "./commits.ts";
import type { Engine, Notice } from "../database/engine.ts";
import {
  migrateGames,
  refuseNewerGameTables,
  type GameMigration,
} from "../database/game-tables.ts";
import type { Db } from "../database/schema.ts";
import { thisProcess } from "../this-process.ts";
import type { GuardedWrite } from "../database/guarded-write.ts";
import { openSqlite } from "./sqlite/engine.ts";

/** The way to the database. Its failures come out as 503 problems, and a bug in a callback as a 500. */
export interface Store extends Pick<Engine, "shared" | "listen"> {
  read<Found>(query: (db: Db) => Promise<Found>): Promise<Found>;
  /**
   * Resolves once all of the change is on disk. It is stored whole or not at all. The change may be run
   * twice, so it must touch nothing but the database.
   */
  write<Done>(change: (db: Db) => Promise<Done>, options?: WriteOptions): Promise<Done>;
  /** The same, and quicker, for a write that reads nothing. Returns whether its guard passed. */
  writeGuarded(compose: (db: Db) => GuardedWrite, notice: Notice): Promise<boolean>;
  close(): Promise<void>;
}

export type Write = (db: Db) => Promise<unknown>;

export interface StoreLocation {
  DATA_DIR: string;
  DATABASE_URL?: string;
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
    if (ran.length > 0) log.info({ migrations: ran, ...thisProcess() }, "database migrated");
  } catch (error) {
    await engine.close();
    throw error;
  }
  const commits = createCommits(engine, log);

  return {
    shared: engine.shared,
    listen: (hear) => engine.listen(hear),
    read: (query) =>
      query(engine.db).catch((error: unknown) => {
        throw storeProblem(error, log);
      }),
    write: commits.write,
    writeGuarded: (compose, notice) => commits.writeGuarded(compose(engine.db), notice),
    async close() {
      await commits.done();
      await engine.close();
    },
  };
}

export async function openEngine(
  { DATA_DIR, DATABASE_URL }: StoreLocation,
  log: FastifyBaseLogger,
): Promise<Engine> {
  if (!DATABASE_URL) return openSqlite(DATA_DIR);
  const { openPostgres } = await import("./postgres/engine.ts");
  return openPostgres(DATABASE_URL, log);
}
