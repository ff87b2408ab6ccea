import { runOf, runsOf } from "../history/runs.ts";
import type { Db } from "../platform/database/schema.ts";
import { happeningsOf } from "../players/happenings.ts";
import { readProfile, type Player } from "../players/repository.ts";
import type { Backend } from "../plugins/plugin.ts";
import { findSeat, statusFor } from "../sessions/model/session.ts";
import { eventsAfter } from "../sessions/storage/event-log.ts";
import { memoriesOf } from "../sessions/storage/memories.ts";
import { sessionsOf } from "../sessions/storage/repository.ts";
import { photoOf } from "./photos.ts";

/** All that is stored about a player, as they are allowed to see it. No seed and no password. */
export async function exportAccount(db: Db, backends: Backend[], player: Player) {
  const ofGames = {};
  for (const backend of backends) Object.assign(ofGames, await backend.exportPlayer?.(db, player));

  const sessions = [];
  for (const session of await sessionsOf(db, player.id)) {
    const { id, game, result, openedAt } = session;
    const seat = findSeat(session, player);
    const { events } = await eventsAfter(db, session, seat, { after: 0, limit: Infinity });
    sessions.push({ id, game, status: statusFor(session, seat), openedAt, result, events });
  }

  const photo = await photoOf(db, player.id);
  return {
    ...ofGames,
    profile: await readProfile(db, player.id),
    photo: photo ? `data:image/webp;base64,${photo}` : null,
    runs: (await runsOf(db, player.id).execute()).map(runOf),
    happenings: await happeningsOf(db, player.id).execute(),
    memories: await memoriesOf(db, player.id),
    sessions,
  };
}
