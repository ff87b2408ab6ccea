import { Migrator, sql, type Kysely, type Migration } from "kysely";
import { messageOf, StartError } from "../start-error.ts";
import type { Db } from "./schema.ts";

/** Brings the database up to this release, in one transaction. */
export async function migrate(db: Db, file: string): Promise<void> {
  const unknown = (await appliedMigrations(db)).find((name) => !(name in MIGRATIONS));
  if (unknown) {
    throw new StartError(
      `The database ${file} was written by a newer release of Guildhall (migration "${unknown}"). ` +
        "It has been left as it is: upgrade Guildhall, or set DATA_DIR to another folder.",
    );
  }

  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error)
    throw new StartError(`The database ${file} could not be upgraded: ${messageOf(error)}.`);
}

async function appliedMigrations(db: Db): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === "kysely_migration")) return [];

  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name);
}

function statements(...texts: string[]): Migration {
  return {
    async up(db: Kysely<unknown>) {
      for (const text of texts) await sql.raw(text).execute(db);
    },
  };
}

/** A migration that has been released is never edited: a change is a new one at the end. */
const MIGRATIONS: Record<string, Migration> = {
  "001-guildhall": statements(
    `create table players (
      id text primary key,
      name text not null,
      login text unique,
      password text,
      portrait text not null,
      adventurer text not null,
      created_at text not null
    )`,
    `create table tokens (
      hash text primary key,
      player_id text not null references players (id) on delete cascade,
      created_at text not null
    )`,
    `create index tokens_by_player on tokens (player_id)`,
    `create table transfers (
      player_id text primary key references players (id) on delete cascade,
      hash text not null unique,
      expires_at text not null
    )`,
    `create table sessions (
      id text primary key,
      game text not null,
      code text not null unique,
      status text not null,
      visibility text not null,
      daily text not null,
      open_since text,
      deadline text,
      revision integer not null,
      record text not null,
      updated_at text not null
    )`,
    `create index sessions_by_deadline on sessions (deadline) where deadline is not null`,
    `create index public_sessions on sessions (status, updated_at) where visibility = 'public'`,
    `create table members (
      player_id text not null references players (id) on delete cascade,
      session_id text not null references sessions (id) on delete cascade,
      primary key (player_id, session_id)
    )`,
    `create index members_by_session on members (session_id)`,
    `create table entries (
      session_id text not null references sessions (id) on delete cascade,
      revision integer not null,
      last_seq integer not null,
      told text not null,
      moves text not null,
      primary key (session_id, revision)
    )`,
    `create table receipts (
      session_id text not null references sessions (id) on delete cascade,
      player_id text not null,
      key text not null,
      action text not null,
      answer text not null,
      primary key (session_id, player_id, key)
    )`,
    `create table daily_seeds (day text primary key, seed text not null)`,
    `create table daily_tries (
      player_id text not null references players (id) on delete cascade,
      game text not null,
      day text not null,
      ranked_session text,
      primary key (player_id, game, day)
    )`,
    `create index daily_tries_by_session on daily_tries (ranked_session)`,
    `create table documents (hash text primary key, text text not null)`,
    `create table rooms (
      id text primary key,
      hash text not null references documents (hash),
      title text not null,
      tags text not null,
      next text,
      simulated_rate double precision not null,
      harm double precision not null,
      plays integer not null,
      successes integer not null
    )`,
  ),
};
