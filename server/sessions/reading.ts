import type { EventPage, Replay, Snapshot } from "../../shared/protocol/session.ts";
import type { Player } from "../players/players.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { admit } from "./access.ts";
import { isDailyUnderWay } from "./daily.ts";
import { isOver } from "./session.ts";
import { snapshotOf } from "./snapshot.ts";
import { eventsAfter, latestEvents, movesOf } from "./story.ts";

type Reader = Player | undefined;

export function readSession(services: Services, id: string, player: Reader): Promise<Snapshot> {
  return services.live.visit(id, async (live) => {
    const viewer = admit(live.session, player);
    const events = await services.store.read((db) => latestEvents(db, id, viewer));
    return snapshotOf(live, viewer, events);
  });
}

export async function readEvents(
  { live, store }: Services,
  id: string,
  player: Reader,
  page: { after: number; limit: number },
): Promise<EventPage> {
  const viewer = await live.visit(id, ({ session }) => admit(session, player));
  return store.read((db) => eventsAfter(db, id, viewer, page));
}

export function readReplay(services: Services, id: string, player: Reader): Promise<Replay> {
  return services.live.visit(id, async ({ session }) => {
    admit(session, player);
    if (!isOver(session)) {
      const detail = "A replay holds the seed, so it is given out only when the game has ended.";
      throw new Problem(409, "session_not_over", detail);
    }
    if (isDailyUnderWay(session)) {
      const detail = "A daily game gives out no replay until its day is over, at midnight UTC.";
      throw new Problem(403, "daily_secret", detail);
    }

    const moves = await services.store.read((db) => movesOf(db, id));
    return { game: session.game, seed: session.seed, ...session.began, moves };
  });
}
