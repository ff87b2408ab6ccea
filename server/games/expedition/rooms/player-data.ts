import type { Db } from "../../../platform/database/schema.ts";
import type { Player } from "../../../players/repository.ts";
import { recount } from "./feedback.ts";
import { readRoom } from "./library.ts";
import { findRoom } from "./repository.ts";
import { deleteRoom } from "./save-room.ts";

const ROOMS_AT_ONCE = 4;

export async function exportPlayer(db: Db, player: Player) {
  async function* rooms() {
    for (const id of await roomIdsOf(db, player)) yield await readRoom(db, id, player);
  }
  const reports = await db
    .selectFrom("reports")
    .select(["room_id as room", "reason"])
    .where("player_id", "=", player.id)
    .execute();
  return { ratings: await ratingsBy(db, player), reports, rooms: rooms() };
}

export async function deleteSomeOf(db: Db, player: Player): Promise<boolean> {
  const ids = (await roomIdsOf(db, player)).slice(0, ROOMS_AT_ONCE);
  for (const id of ids) await deleteRoom(db, await findRoom(db, id));
  return ids.length > 0;
}

/** Their rooms go, and the rooms that they rated are counted again without them. */
export async function deletePlayer(db: Db, player: Player): Promise<void> {
  const rated = await ratingsBy(db, player);
  for (const id of await roomIdsOf(db, player)) await deleteRoom(db, await findRoom(db, id));
  await db.deleteFrom("room_plays").where("player_id", "=", player.id).execute();
  for (const { room } of rated) await recount(db, room);
}

async function roomIdsOf(db: Db, player: Player): Promise<string[]> {
  const rows = await db
    .selectFrom("rooms")
    .select("id")
    .where("author_id", "=", player.id)
    .execute();
  return rows.map(({ id }) => id);
}

function ratingsBy(db: Db, player: Player) {
  return db
    .selectFrom("room_plays")
    .select(["room_id as room", "stars", "comment"])
    .where("player_id", "=", player.id)
    .where("stars", "is not", null)
    .execute();
}
