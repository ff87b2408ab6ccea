import { sql, type SqlBool } from "kysely";
import type { ManagedPlayer, ManagedPlayers, PlayersQuery } from "../../shared/protocol/admin.ts";
import type { Db } from "../platform/database/schema.ts";
import { loginOf, playerRow, profileOf, type PlayerRow } from "../players/repository.ts";
import { UNDER_WAY } from "../sessions/model/session.ts";

/** Guests and banned players too, the newest first. */
export async function listPlayers(
  db: Db,
  { q, banned, admin, offset, limit }: PlayersQuery,
): Promise<ManagedPlayers> {
  let query = db.selectFrom("players").selectAll();
  if (banned !== undefined) query = query.where("banned", "=", Number(banned));
  if (admin !== undefined) query = query.where("admin", "=", Number(admin));
  if (q) query = query.where((row) => row.or([row("id", "=", q), ...spellingsOf(q).map(nameHas)]));

  const rows = await query
    .orderBy("created_at", "desc")
    .orderBy("id", "desc")
    .offset(offset)
    .limit(limit + 1)
    .execute();
  const players = [];
  for (const row of rows.slice(0, limit)) players.push(await managedOf(db, row));
  return { players, more: rows.length > limit };
}

export const readManaged = async (db: Db, id: string): Promise<ManagedPlayer> =>
  managedOf(db, await playerRow(db, id));

async function managedOf(db: Db, row: PlayerRow): Promise<ManagedPlayer> {
  const { playedAt, playing } = await db
    .selectFrom("members")
    .innerJoin("sessions", "sessions.id", "members.session_id")
    .select(({ fn }) => [
      fn.max<string | null>("updated_at").as("playedAt"),
      fn.countAll().filterWhere("status", "in", UNDER_WAY).as("playing"),
    ])
    .where("player_id", "=", row.id)
    .executeTakeFirstOrThrow();
  const token = db.selectFrom("tokens").select("hash").where("player_id", "=", row.id).limit(1);
  return {
    ...profileOf(row),
    loggedIn: (await token.executeTakeFirst()) !== undefined,
    ...(row.banned && { photo: undefined }),
    banned: row.banned === 1,
    createdAt: row.created_at,
    playedAt,
    playing: Number(playing),
  };
}

/** SQLite's `lower` knows only ASCII, so the usual spellings in other alphabets are each looked for. */
function spellingsOf(text: string): string[] {
  const [first = "", ...rest] = loginOf(text);
  const capitalised = first.toUpperCase() + rest.join("");
  return [...new Set([text, loginOf(text), text.toUpperCase(), capitalised])];
}

function nameHas(text: string) {
  const pattern = `%${text.replace(/[!%_]/g, "!$&")}%`;
  return sql<SqlBool>`lower(name) like lower(${pattern}) escape '!'`;
}
