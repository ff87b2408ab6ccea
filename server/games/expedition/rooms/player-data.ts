import type { Db } from "../../../platform/database/schema.ts";
import type { Player } from "../../../players/repository.ts";
import { recount } from "./feedback.ts";
import { readRoom } from "./library.ts";
import { findRoom } from "./repository.ts";
import { deleteRoom } from "./save-room.ts";

export async function exportPlayer(db: Db, player: Player) {
  const rooms = [];
  for (const id of await roomIdsOf(db, player)) rooms.push(await readRoom(db, id, player));
  const reports = await db
    .selectFrom("reports")
    .select(["room_id as room", "reason"])
    .where("player_id", "=", player.id)
    .execute();
  return { ratings: await ratingsBy(db, player), reports, rooms };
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
