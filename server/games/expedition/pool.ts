import type { Dice } from "../../../shared/engine/dice.ts";
import type { Candidate } from "../../../shared/games/expedition/rules/draw-rooms.ts";
import { FINALE } from "../../../shared/games/expedition/language/vocabulary.ts";
import { weightOf } from "../../../shared/games/expedition/rules/ratings.ts";
import type { Dungeon } from "../../../shared/games/expedition/rules/state.ts";
import type { Db } from "../../platform/database/schema.ts";
import { LOTS, rateOf, tagsOf } from "./rooms/repository.ts";

export type PooledRoom = Candidate & Dungeon["rooms"][number];

/** A dungeon is drawn from this many rooms, so that it costs the same in a library of any size. */
export const HAND = 200;
const FINALES = 20;
const FOLLOWERS_DEEP = 3;
/** A room that none of the party has played is this many times as likely as one that all have. */
const UNSEEN = 6;

/**
 * A fair handful of the live rooms, another of those with `tag`, a few finales, and the rooms that follow them.
 * Every room has a fixed lot, and a handful is the rooms from a random lot onwards, round the end.
 */
export async function dealPool(db: Db, dice: Dice, tag?: string): Promise<PooledRoom[]> {
  const from = dice.roll(LOTS) - 1;
  const ids = [...(await handful(db, from)), ...(tag ? await handful(db, from, tag) : [])];
  ids.push(...(await handful(db, from, FINALE, FINALES)));
  const pool = await pooled(db, "id", ids);

  for (let depth = 0; depth < FOLLOWERS_DEEP; depth++) {
    const held = new Set(pool.map(({ id }) => id));
    const missing = pool.flatMap(({ next }) => (next && !held.has(next) ? [next] : []));
    // They are here to follow, and get no real chance of their own on top of their lot's.
    pool.push(...(await pooled(db, "id", missing)).map((room) => ({ ...room, weight: 1 })));
  }
  return pool;
}

/** Makes a room likelier for each of these players who has not played it. */
export async function favourUnseen(
  db: Db,
  pool: PooledRoom[],
  people: { playerId: string }[],
): Promise<PooledRoom[]> {
  if (people.length === 0 || pool.length === 0) return pool;
  const plays = await db
    .selectFrom("room_plays")
    .select("room_id")
    .where(
      "player_id",
      "in",
      people.map(({ playerId }) => playerId),
    )
    .where(
      "room_id",
      "in",
      pool.map(({ id }) => id),
    )
    .execute();
  const seen = new Map<string, number>();
  for (const { room_id } of plays) seen.set(room_id, (seen.get(room_id) ?? 0) + 1);

  return pool.map((room) => {
    const unseen = 1 - (seen.get(room.id) ?? 0) / people.length;
    return { ...room, weight: Math.round(room.weight * UNSEEN ** unseen) };
  });
}

export const hasRooms = async (db: Db, count: number): Promise<boolean> =>
  (await handful(db, 0, undefined, count)).length === count;

export const shippedPool = (db: Db): Promise<PooledRoom[]> => pooled(db, "shipped", [1]);

async function handful(db: Db, from: number, tag?: string, size = HAND): Promise<string[]> {
  const source = tag
    ? db.selectFrom("room_tags").select(["room_id", "lot"]).where("tag", "=", tag)
    : db.selectFrom("rooms").select(["id as room_id", "lot"]).where("live", "=", 1);
  const lots = db.selectFrom(source.as("lots")).select("room_id").orderBy("lot");

  const after = await lots.where("lot", ">=", from).limit(size).execute();
  if (after.length === size) return after.map(({ room_id }) => room_id);
  const before = await lots
    .where("lot", "<", from)
    .limit(size - after.length)
    .execute();
  return [...after, ...before].map(({ room_id }) => room_id);
}

async function pooled(
  db: Db,
  column: "id" | "shipped",
  values: (string | number)[],
): Promise<PooledRoom[]> {
  if (values.length === 0) return [];
  const rows = await db
    .selectFrom("rooms")
    .select([
      "id",
      "hash",
      "live",
      "tags",
      "next",
      "merit",
      "harm",
      "plays",
      "successes",
      "simulated_rate",
    ])
    .where(column, "in", values)
    .orderBy("id")
    .execute();

  return rows.flatMap((row) => {
    const { id, hash, harm, next, merit } = row;
    if (!row.live || !hash) return [];
    return {
      id,
      hash,
      harm,
      tags: tagsOf(row),
      next: next ?? undefined,
      weight: weightOf(merit),
      ...rateOf(row),
    };
  });
}
