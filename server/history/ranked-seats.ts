import type { Seat } from "../../shared/engine/game.ts";
import type { Db } from "../platform/database/schema.ts";
import { whyUnranked } from "../sessions/model/ranking.ts";
import { peopleIn, type Session } from "../sessions/model/session.ts";
import { dailyTryOf } from "../sessions/storage/daily.ts";

/** The players, still seated, for whom this game counts. */
export async function rankedSeats(
  db: Db,
  session: Session,
): Promise<{ seat: Seat; playerId: string }[]> {
  const ranked = [];
  for (const person of peopleIn(session))
    if (!(await whyRunIsUnranked(db, session, person.playerId))) ranked.push(person);
  return ranked;
}

export async function whyRunIsUnranked(
  db: Db,
  session: Session,
  playerId: string,
): Promise<string | undefined> {
  return whyUnranked(session, session.daily ? await dailyTryOf(db, session, playerId) : undefined);
}
