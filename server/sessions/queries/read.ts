import type { EventPage, Replay, Snapshot } from "../../../shared/protocol/session.ts";
import { documentsOf } from "../../platform/store/documents.ts";
import type { Player } from "../../players/repository.ts";
import { Problem } from "../../platform/problem.ts";
import type { Services } from "../runtime/services.ts";
import type { Store } from "../../platform/store/store.ts";
import { admit } from "../model/access.ts";
import { isDailyUnderWay } from "../storage/daily.ts";
import type { LiveSession } from "../runtime/registry.ts";
import { isOver } from "../model/session.ts";
import { snapshotOf } from "../model/snapshot.ts";
import { eventsAfter, latestEvents, movesOf } from "../storage/event-log.ts";

type Reader = Player | undefined;

export function readSession(
  { live, store }: Services,
  id: string,
  player: Reader,
): Promise<Snapshot> {
  return live.visit(id, (one) => lookAt(store, one, player));
}

export async function lookAt(store: Store, live: LiveSession, player: Reader): Promise<Snapshot> {
  const viewer = admit(live.session, player);
  if (viewer !== "spectator") live.see(player);
  const events = await store.read((db) => latestEvents(db, live.session, viewer));
  return snapshotOf(live, viewer, events);
}

export async function readEvents(
  { live, store }: Services,
  id: string,
  player: Reader,
  page: { after: number; limit: number },
): Promise<EventPage> {
  const viewer = await live.visit(id, ({ session }) => admit(session, player));
  const whole = { id, revision: Number.MAX_SAFE_INTEGER };
  return store.read((db) => eventsAfter(db, whole, viewer, page));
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

    if (!session.began)
      throw new Problem(404, "never_started", "This party broke up in the lobby.");

    const documents = await documentsOf(services.store, session.began.setup);
    const moves = await services.store.read((db) => movesOf(db, id));
    return { game: session.game, seed: session.seed, ...session.began, moves, documents };
  });
}
