import type { EventPage, Replay, Snapshot } from "../../../shared/protocol/session.ts";
import type { Move } from "../../../shared/protocol/story.ts";
import { documentsOf } from "../../platform/store/documents.ts";
import type { Player } from "../../players/repository.ts";
import type { ScreenClaim } from "../../players/screen-tokens.ts";
import { Problem } from "../../platform/problem.ts";
import type { Services } from "../runtime/services.ts";
import { viewerOf } from "../model/access.ts";
import { isDailyUnderWay } from "../model/calendar.ts";
import { findGame } from "../model/games.ts";
import { isOver } from "../model/session.ts";
import { screenFields, snapshotOf } from "../model/snapshot.ts";
import { eventsAfter, latestEvents, movesOf } from "../storage/event-log.ts";

type Reader = Player | undefined;

export function readSession(
  services: Services,
  id: string,
  player: Reader,
  screen?: ScreenClaim,
): Promise<Snapshot> {
  return services.live.visit(id, player, async (live) => {
    const viewer = viewerOf(live.session, player, screen);
    const events = await services.store.read((db) => latestEvents(db, live.session, viewer));
    return Object.assign(snapshotOf(live, viewer, events, player), screen && screenFields(live));
  });
}

export async function readEvents(
  { live, store }: Services,
  id: string,
  player: Reader,
  page: { after: number; limit: number },
  screen?: ScreenClaim,
): Promise<EventPage> {
  const session = await live.visit(id, player, (one) => one.session);
  const viewer = viewerOf(session, player, screen);
  // Another process may have stored more. A spectator waits for it, since the party may have gone private.
  const last = viewer === "spectator" ? session.revision : Number.MAX_SAFE_INTEGER;
  return store.read((db) => eventsAfter(db, session, viewer, { ...page, last }));
}

/** A replay whose moves are read from the store as they are sent. */
type LongReplay = Omit<Replay, "moves"> & { moves: AsyncIterable<Move> };

export function readReplay(services: Services, id: string, player: Reader): Promise<LongReplay> {
  return services.live.visit(id, player, async ({ session }) => {
    viewerOf(session, player);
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

    const { hooks } = findGame(services.games, session.game);
    const shown = (await hooks.showsDocuments?.(session, player)) ?? true;
    const documents = shown ? await documentsOf(services.store, session.began.setup) : {};
    const moves = await services.store.read(async (db) => movesOf(db, session));
    return { game: session.game, seed: session.seed, ...session.began, moves, documents };
  });
}
