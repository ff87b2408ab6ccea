import { meritOf } from "../../../../shared/games/expedition/rules/ratings.ts";
import type { Queue, QueueQuery } from "../../../../shared/games/expedition/protocol/rooms.ts";
import { noteHappening } from "../../../players/happenings.ts";
import type { Player } from "../../../players/repository.ts";
import type { Db } from "../../../platform/database/schema.ts";
import { cardOf, cards } from "./library.ts";
import { findRoom, updateRoom, unknownRoom } from "./repository.ts";
import { deleteRoom } from "./save-room.ts";

export async function report(db: Db, id: string, player: Player, reason: string): Promise<void> {
  const room = await findRoom(db, id);
  if (!room.live) throw unknownRoom();
  await db
    .insertInto("reports")
    .values({ room_id: room.id, player_id: player.id, reason })
    .onConflict((conflict) => conflict.columns(["room_id", "player_id"]).doUpdateSet({ reason }))
    .execute();
}

/** Flags or restores a room. Either way an admin has looked, so its reports are done with. */
export async function setFlag(db: Db, id: string, flagged: boolean): Promise<void> {
  const room = await findRoom(db, id);
  if (room.hash === null) throw unknownRoom();
  await updateRoom(db, room.id, { flagged: Number(flagged) });
  await db.deleteFrom("reports").where("room_id", "=", room.id).execute();

  if (room.author_id && flagged !== Boolean(room.flagged)) {
    await noteHappening(
      db,
      room.author_id,
      `An admin has ${flagged ? "flagged" : "restored"} ‘${room.title}’.`,
    );
  }
}

export async function deleteAsAdmin(db: Db, id: string, admin: Player): Promise<void> {
  const room = await findRoom(db, id);
  await deleteRoom(db, room);
  if (room.author_id && room.author_id !== admin.id) {
    await noteHappening(db, room.author_id, `An admin has deleted ‘${room.title}’.`);
  }
}

export async function readQueue(
  db: Db,
  admin: Player,
  { offset, limit }: QueueQuery,
): Promise<Queue> {
  const mostReported = db
    .selectFrom("reports")
    .select(({ fn }) => ["room_id", fn.countAll().as("count")])
    .groupBy("room_id")
    .as("reported");
  const reported = await cards(db)
    .innerJoin(mostReported, "room_id", "rooms.id")
    .orderBy("count", "desc")
    .orderBy("rooms.id")
    .offset(offset)
    .limit(limit + 1)
    .execute();
  const reasons = await db
    .selectFrom("reports")
    .selectAll()
    .where("room_id", "in", ["", ...reported.map(({ id }) => id)])
    .execute();
  const worst = await cards(db)
    .where("live", "=", 1)
    .where("merit", "<", meritOf(0, 0))
    .orderBy("merit")
    .orderBy("rooms.id")
    .offset(offset)
    .limit(limit + 1)
    .execute();
  const flagged = await cards(db)
    .where("live", "=", 0)
    .where("flagged", "=", 1)
    .orderBy("updated_at", "desc")
    .orderBy("rooms.id")
    .offset(offset)
    .limit(limit + 1)
    .execute();

  return {
    reported: reported.slice(0, limit).map((row) => ({
      ...cardOf(row, admin),
      reasons: reasons.filter(({ room_id }) => room_id === row.id).map(({ reason }) => reason),
    })),
    worst: worst.slice(0, limit).map((row) => cardOf(row, admin)),
    flagged: flagged.slice(0, limit).map((row) => cardOf(row, admin)),
    more: {
      reported: reported.length > limit,
      worst: worst.length > limit,
      flagged: flagged.length > limit,
    },
  };
}
