import type { Seekers, SeekersQuery } from "../../shared/protocol/history.ts";
import { profileOf } from "../players/repository.ts";
import type { Db } from "../platform/database/schema.ts";

/** The other players who are looking for a party, the highest in a trait first. */
export async function findSeekers(
  db: Db,
  { trait, min, offset, limit }: SeekersQuery,
  callerId = "",
): Promise<Seekers> {
  const rows = await db
    .selectFrom("seekers")
    .innerJoin("players", "players.id", "seekers.player_id")
    .selectAll("players")
    .where("trait", "=", trait)
    .where("score", ">=", min)
    .where("player_id", "!=", callerId)
    .orderBy("score", "desc")
    .orderBy("since", "desc")
    .offset(offset)
    .limit(limit + 1)
    .execute();
  return { players: rows.slice(0, limit).map(profileOf), more: rows.length > limit };
}
