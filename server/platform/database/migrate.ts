import { Migrator, sql, type Migration } from "kysely";
import { StartError } from "../start-error.ts";
import { messageOf } from "../error-details.ts";
import { SESSIONS } from "./migrations/001-sessions.ts";
import { WORKSHOP } from "./migrations/002-workshop.ts";
import { HISTORY } from "./migrations/003-history.ts";
import { WORLDS } from "./migrations/004-worlds.ts";
import { PRESENCE } from "./migrations/005-presence.ts";
import { TEXT_WITH_NUL } from "./migrations/006-text-with-nul.ts";
import { GAME_DATA } from "./migrations/007-game-data.ts";
import { REQUESTS_AND_NAMES } from "./migrations/008-requests-and-names.ts";
import { DOCUMENT_HOLDS } from "./migrations/009-document-holds.ts";
import { ADMIN_DESK } from "./migrations/010-admin-desk.ts";
import { BOUNDED_STORAGE } from "./migrations/011-bounded-storage.ts";
import { QUICK_COMPRESSION } from "./migrations/012-quick-compression.ts";
import { STEP_FUNCTIONS } from "./migrations/013-step-functions.ts";
import type { Db, Tables } from "./schema.ts";

/** Brings the database up to this release in one transaction, and names the migrations that it ran. `adapt` words a statement for its dialect. */
export async function migrate(
  db: Db,
  file: string,
  adapt = (statement: string) => (statement.endsWith("-- postgres only") ? "select 1" : statement),
): Promise<string[]> {
  const unknown = (await appliedMigrations(db)).find((name) => !(name in MIGRATIONS));
  if (unknown) {
    throw new StartError(
      `The database ${file} was written by a newer release of Guildhall (migration "${unknown}"). ` +
        "It has been left as it is: upgrade Guildhall, or use another database.",
    );
  }

  const migrations = Object.entries(MIGRATIONS).map(
    ([name, steps]) => [name, migrationOf(steps, adapt)] as const,
  );
  const provider = { getMigrations: async () => Object.fromEntries(migrations) };
  const { error, results = [] } = await new Migrator({ db, provider }).migrateToLatest();
  if (error)
    throw new StartError(`The database ${file} could not be upgraded: ${messageOf(error)}.`);
  return results.map(({ migrationName }) => migrationName);
}

async function appliedMigrations(db: Db): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === "kysely_migration")) return [];

  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name);
}

/** A statement, or code for what SQL cannot say alike in both databases. */
type Step = string | Migration["up"];

function migrationOf(steps: Step[], adapt: (statement: string) => string): Migration {
  return {
    async up(db: Db) {
      for (const step of steps)
        await (typeof step === "string" ? sql.raw(adapt(step)).execute(db) : step(db));
    },
  };
}

/** A migration that has been released is never edited: a change is a new one at the end. */
const MIGRATIONS: Record<string, Step[]> = {
  "001-sessions": SESSIONS,
  "002-workshop": WORKSHOP,
  "003-history": HISTORY,
  "004-worlds": WORLDS,
  "005-presence": PRESENCE,
  "006-text-with-nul": TEXT_WITH_NUL,
  "007-game-data": GAME_DATA,
  "008-requests-and-names": REQUESTS_AND_NAMES,
  "009-document-holds": DOCUMENT_HOLDS,
  "010-admin-desk": ADMIN_DESK,
  "011-bounded-storage": BOUNDED_STORAGE,
  "012-quick-compression": QUICK_COMPRESSION,
  "013-step-functions": STEP_FUNCTIONS,
};

export const MIGRATION_COUNT = Object.keys(MIGRATIONS).length;

/** What running servers tell each other, and the record of migrations, which a restore does not copy. */
const PASSING_TABLES = ["presence", "sightings", "announcers", "setup_keys", "game_migrations"];

/** The platform's other tables, each after those that it refers to. */
export const LASTING_TABLES = Object.values(MIGRATIONS)
  .flat()
  .filter((step) => typeof step === "string")
  .flatMap((text) => /^create table (\w+)/.exec(text)?.[1] ?? [])
  .filter((name) => !PASSING_TABLES.includes(name)) as (keyof Tables)[];
