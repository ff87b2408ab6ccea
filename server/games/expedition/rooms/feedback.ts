import { counted } from "../../../../shared/text/english.ts";
import { meritOf } from "../../../../shared/games/expedition/rules/ratings.ts";
import type {
  RoomProblemCode,
  Feedback,
} from "../../../../shared/games/expedition/protocol/rooms.ts";
import { noteHappening } from "../../../players/happenings.ts";
import type { Player } from "../../../players/repository.ts";
import { Problem } from "../../../platform/problem.ts";
import type { Db } from "../../../platform/database/schema.ts";
import { findRoom, unknownRoom } from "./repository.ts";

/** Notes that these players have played a room, and so may rate it. */
export async function rate(
  db: Db,
  id: string,
  player: Player,
  { stars, comment }: Feedback,
): Promise<void> {
  const room = await findRoom(db, id);
  if (room.author_id === player.id)
    throw new Problem<RoomProblemCode>(403, "own_room", "You cannot rate your own room.");
  if (!room.live) throw unknownRoom();

  const play = await db
    .selectFrom("room_plays")
    .select("stars")
    .where("room_id", "=", room.id)
    .where("player_id", "=", player.id)
    .executeTakeFirst();
  if (!play)
    throw new Problem<RoomProblemCode>(
      403,
      "not_played",
      "Only someone who has played a room in an expedition can rate it.",
    );

  await db
    .updateTable("room_plays")
    .set({ stars, comment: comment ?? null })
    .where("room_id", "=", room.id)
    .where("player_id", "=", player.id)
    .execute();
  await recount(db, room.id);
  if (room.author_id && play.stars === null) {
    await noteHappening(
      db,
      room.author_id,
      `Somebody gave ‘${room.title}’ ${counted(stars, "star")}.`,
    );
  }
}

export async function recount(db: Db, id: string): Promise<void> {
  const sums = await db
    .selectFrom("room_plays")
    .select(({ fn }) => [fn.sum("stars").as("stars"), fn.count("stars").as("votes")])
    .where("room_id", "=", id)
    .executeTakeFirstOrThrow();
  const [stars, votes] = [Number(sums.stars), Number(sums.votes)];
  await db
    .updateTable("rooms")
    .set({ stars, votes, merit: meritOf(stars, votes) })
    .where("id", "=", id)
    .execute();
}
