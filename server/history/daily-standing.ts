import type { DailyStanding } from "../../shared/protocol/history.ts";
import type { Db } from "../platform/database/schema.ts";
import type { Player } from "../players/repository.ts";
import { today } from "../sessions/model/calendar.ts";
import { UNRANKED, whyTryIsUnranked, whyUnranked } from "../sessions/model/ranking.ts";
import { peopleIn } from "../sessions/model/session.ts";
import { dailyTryOf, unfinishedDailies } from "../sessions/storage/daily.ts";

/** The try that this player should go on with, if any, and whether it or a new one will count. */
export async function readDailyStanding(
  db: Db,
  game: string,
  player: Player | undefined,
): Promise<DailyStanding> {
  const day = today();
  if (!player) return { day, unranked: UNRANKED.guest };

  const tries = [];
  for (const session of await unfinishedDailies(db, player.id, day)) {
    const isThere = peopleIn(session).some(({ playerId }) => playerId === player.id);
    if (session.game === game && isThere)
      tries.push({ session, dailyTry: await dailyTryOf(db, session, player.id) });
  }
  const best = tries.find(({ dailyTry }) => dailyTry !== "later") ?? tries[0];
  if (best)
    return { day, resume: best.session.id, unranked: whyUnranked(best.session, best.dailyTry) };
  return { day, unranked: whyTryIsUnranked(await dailyTryOf(db, { game, daily: day }, player.id)) };
}
