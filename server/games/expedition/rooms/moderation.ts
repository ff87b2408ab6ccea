import { meritOf } from "../../../../shared/games/expedition/rules/ratings.ts";
import type { Queue, QueueQuery } from "../../../../shared/games/expedition/protocol/rooms.ts";
import { noteHappening } from "../../../players/happenings.ts";
import type { Player } from "../../../players/repository.ts";
import type { Db } from "../../../platform/database/schema.ts";
import type { Act, Admin } from "../../../admin/record.ts";
import { flagText, forgetFlaggedTexts } from "./flagged-texts.ts";
import { cardOf, cards, type Reader } from "./library.ts";
import { findRoom, updateRoom, unknownRoom, type RoomRow } from "./repository.ts";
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
export async function setFlag(db: Db, id: string, flagged: boolean): Promise<Act[]> {
  const room = await findRoom(db, id);
  if (room.hash === null) throw unknownRoom();
  await updateRoom(db, room.id, { flagged: Number(flagged) });
  await (flagged ? flagTexts(db, room) : forgetFlaggedTexts(db, room.id));
  const { numDeletedRows: reports } = await db
    .deleteFrom("reports")
    .where("room_id", "=", room.id)
    .executeTakeFirstOrThrow();

  const about = { target: room.id };
  if (flagged === Boolean(room.flagged)) {
    const text = `Dismissed the reports of ‘${room.title}’.`;
    return reports > 0 ? [{ ...about, action: "dismiss_room_reports", text }] : [];
  }
  const done = flagged ? "flagged" : "restored";
  if (room.author_id)
    await noteHappening(db, room.author_id, `An admin has ${done} ‘${room.title}’.`);
  return [
    flagged
      ? { ...about, action: "flag_room", text: `Flagged ‘${room.title}’.` }
      : { ...about, action: "restore_room", text: `Restored ‘${room.title}’.` },
  ];
}

export async function deleteAsAdmin(db: Db, id: string, admin: Admin): Promise<Act[]> {
  const room = await findRoom(db, id);
  const isOwn = room.author_id === admin.id;
  if (!isOwn) await flagTexts(db, room);
  await deleteRoom(db, room);
  if (isOwn) return [];

  if (room.author_id)
    await noteHappening(db, room.author_id, `An admin has deleted ‘${room.title}’.`);
  return [{ action: "delete_room", target: room.id, text: `Deleted ‘${room.title}’.` }];
}

async function flagTexts(db: Db, { id, hash, pending }: RoomRow): Promise<void> {
  const published = await db
    .selectFrom("documents")
    .select("text")
    .where("hash", "=", hash ?? "")
    .executeTakeFirst();
  const xml = published?.text ?? pending;
  if (xml) await flagText(db, id, xml);
}

/** Takes a banned author's rooms out of the pool and the library, or puts them back. */
export async function refreshRoomsOf(db: Db, playerId: string): Promise<void> {
  const rooms = await db
    .selectFrom("rooms")
    .select("id")
    .where("author_id", "=", playerId)
    .execute();
  for (const { id } of rooms) await updateRoom(db, id, { author_id: playerId });
}

export async function readQueue(
  db: Db,
  admin: Reader,
  { offset, limit }: QueueQuery,
): Promise<Queue> {
  const pending = await cards(db)
    .where("pending_since", "is not", null)
    .where("players.banned", "=", 0)
    .orderBy("pending_since")
    .orderBy("rooms.id")
    .offset(offset)
    .limit(limit + 1)
    .execute();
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
    pending: pending.slice(0, limit).map((row) => cardOf(row, admin)),
    reported: reported.slice(0, limit).map((row) => ({
      ...cardOf(row, admin),
      reasons: reasons.filter(({ room_id }) => room_id === row.id).map(({ reason }) => reason),
    })),
    worst: worst.slice(0, limit).map((row) => cardOf(row, admin)),
    flagged: flagged.slice(0, limit).map((row) => cardOf(row, admin)),
    more: {
      pending: pending.length > limit,
      reported: reported.length > limit,
      worst: worst.length > limit,
      flagged: flagged.length > limit,
    },
  };
}
