import { sql } from "kysely";
import { StartError } from "../start-error.ts";
import { messageOf } from "../error-details.ts";
import type { Engine } from "./engine.ts";
import type { Db } from "./schema.ts";

/** One step in making a game's own tables. */
export interface GameMigration {
  game: string;
  name: string;
  statements: string[];
}

/**
 * Runs, in one transaction, those of these migrations that have not been run, and names them. Each is stored with its
 * statements, so that a backup and a restore can make a game's tables without loading the game.
 */
export async function migrateGames(engine: Engine, migrations: GameMigration[]): Promise<string[]> {
  if (migrations.length === 0) return [];
  return engine.db.transaction().execute(async (db) => {
    await engine.exclude(db);
    return applyGameMigrations(engine, db, migrations);
  });
}

/** The same, within a transaction that the caller holds. */
export async function applyGameMigrations(
  { adapt }: Engine,
  db: Db,
  migrations: GameMigration[],
): Promise<string[]> {
  const applied = await appliedGameMigrations(db);
  const fresh = migrations.filter((one) => !applied.some((done) => isSame(one, done)));

  for (const [index, { game, name, statements }] of fresh.entries()) {
    try {
      for (const statement of statements) await sql.raw(adapt(statement)).execute(db);
    } catch (error) {
      throw new StartError(`The migration "${name}" of "${game}" failed: ${messageOf(error)}.`);
    }
    const position = applied.length + index;
    await db
      .insertInto("game_migrations")
      .values({ game, name, position, statements: JSON.stringify(statements) })
      .execute();
  }
  return fresh.map(({ game, name }) => `${game}/${name}`);
}

/** Refuses a database in which one of these games has tables newer than the game itself. */
export async function refuseNewerGameTables(
  db: Db,
  games: string[],
  known: GameMigration[],
): Promise<void> {
  const unknown = (await appliedGameMigrations(db)).find(
    (done) => games.includes(done.game) && !known.some((one) => isSame(one, done)),
  );
  if (!unknown) return;
  throw new StartError(
    `The database was written by a newer release of "${unknown.game}" (migration "${unknown.name}"). Upgrade the game.`,
  );
}

/** In the order in which they were run. */
export async function appliedGameMigrations(db: Db): Promise<GameMigration[]> {
  const rows = await db.selectFrom("game_migrations").selectAll().orderBy("position").execute();
  return rows.map(({ game, name, statements }) => ({
    game,
    name,
    statements: JSON.parse(statements) as string[],
  }));
}

/** The tables that games have made and not dropped, oldest first. */
export async function gameTables(db: Db): Promise<string[]> {
  const MADE = /(?:create\s+table\s+(?:if\s+not\s+exists\s+)?|rename\s+to\s+)"?(\w+)/i;
  const made = (await appliedGameMigrations(db))
    .flatMap(({ statements }) => statements)
    .flatMap((statement) => MADE.exec(statement)?.[1]?.toLowerCase() ?? []);
  const present = (await db.introspection.getTables()).map(({ name }) => name.toLowerCase());
  return [...new Set(made)].filter((name) => present.includes(name));
}

const isSame = (one: GameMigration, other: GameMigration): boolean =>
  one.game === other.game && one.name === other.name;
