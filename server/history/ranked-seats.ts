import type { Seat } from "../../shared/engine/game.ts";
import type { Db } from "../platform/database/schema.ts";
import { peopleIn, type Session } from "../sessions/model/session.ts";

/**
 * The players, still seated, for whom this game counts. A chosen seed counts for nobody, and a daily
 * one only as the first try of a player with a password.
 */
export async function rankedSeats(
  db: Db,
  session: Session,
): Promise<{ seat: Seat; playerId: string }[]> {
  if (session.seedChosen || session.began?.setup.unranked || session.result?.unranked) return [];
  const seated = peopleIn(session);
  if (!session.daily) return seated;

  const firstTries = await db
    .selectFrom("daily_tries")
    .select("player_id")
    .where("ranked_session", "=", session.id)
    .execute();
  return seated.filter(({ playerId }) => firstTries.some((row) => row.player_id === playerId));
}
