import { runOf, runsOf } from "../history/runs.ts";
import type { Db } from "../platform/database/schema.ts";
import { happeningsOf } from "../players/happenings.ts";
import { readProfile, type Player } from "../players/repository.ts";
import type { Backend } from "../plugins/plugin.ts";
import { findSeat, statusFor } from "../sessions/model/session.ts";
import { storyOf } from "../sessions/storage/event-log.ts";
import { memoriesOf } from "../sessions/storage/memories.ts";
import { loadSession, sessionIdsOf } from "../sessions/storage/repository.ts";
import { photoOf } from "./photos.ts";

const ROWS_AT_ONCE = 200;

/**
 * All that is stored about a player, as they are allowed to see it. No seed and no password. The long lists are
 * read as they are sent.
 */
export async function exportAccount(db: Db, backends: Backend[], player: Player) {
  const ofGames = {};
  for (const backend of backends) Object.assign(ofGames, await backend.exportPlayer?.(db, player));

  const photo = await photoOf(db, player.id);
  return {
    ...ofGames,
    profile: await readProfile(db, player.id),
    photo: photo ? `data:image/webp;base64,${photo}` : null,
    runs: allRuns(db, player),
    happenings: allHappenings(db, player),
    memories: await memoriesOf(db, player.id),
    playerReports: await db
      .selectFrom("player_reports")
      .select(["text", "reason", "created_at as at"])
      .where("reporter_id", "=", player.id)
      .execute(),
    sessions: allSessions(db, player),
  };
}

async function* allRuns(db: Db, player: Player) {
  const runs = runsOf(db, player.id).limit(ROWS_AT_ONCE);
  for (let rows = await runs.execute(), last; (last = rows.at(-1));) {
    yield* rows.map(runOf);
    const { ended_at, session_id } = last;
    rows = await runs
      .where("ended_at", "<=", ended_at)
      .where((run) => run("ended_at", "<", ended_at).or("session_id", ">", session_id))
      .execute();
  }
}

async function* allHappenings(db: Db, player: Player) {
  const happenings = happeningsOf(db, player.id).select("id").orderBy("id").limit(ROWS_AT_ONCE);
  for (let rows = await happenings.execute(), last; (last = rows.at(-1));) {
    yield* rows.map(({ text, at }) => ({ text, at }));
    const { at, id } = last;
    rows = await happenings
      .where("at", "<=", at)
      .where((happening) => happening("at", "<", at).or("id", ">", id))
      .execute();
  }
}

async function* allSessions(db: Db, player: Player) {
  const idsAfter = (after?: string) => sessionIdsOf(db, player.id, { after, limit: ROWS_AT_ONCE });
  for (let ids = await idsAfter(); ids.length > 0; ids = await idsAfter(ids.at(-1))) {
    for (const id of ids) {
      const session = await loadSession(db, id);
      const seat = session ? findSeat(session, player) : -1;
      // They may have left or deleted it since its id was read.
      if (!session || seat < 0) continue;

      const { game, result, openedAt } = session;
      const events = storyOf(db, session, seat);
      yield { id, game, status: statusFor(session, seat), openedAt, result, events };
    }
  }
}
