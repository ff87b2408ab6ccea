import type { StoryEvent } from "../../../shared/protocol/story.ts";
import { giveWay } from "../../platform/pacing.ts";
import { viewerOf } from "../model/access.ts";
import { NO_EVENTS } from "../model/event-batch.ts";
import { findSeat } from "../model/session.ts";
import { sendUpdate, shownTo, wholeUpdate } from "../runtime/broadcast.ts";
import type { LiveSession, Watcher } from "../runtime/live-session.ts";
import type { Services } from "../runtime/services.ts";
import { eventsAfter } from "../storage/event-log.ts";

const EVENTS_PER_UPDATE = 200;
/** Enough for the whole of a short game. */
const RECENT_EVENTS = 400;

/**
 * Sends a watcher the events after `after`, then every later change. The last page is read and the
 * watcher is added in one turn of the session's queue, so no change can fall between the two.
 */
export async function watch(
  services: Services,
  id: string,
  watcher: Watcher,
  after: number | "recent",
) {
  let next = await sendPage(services, id, watcher, after);
  while (next !== undefined) {
    await giveWay();
    next = await sendPage(services, id, watcher, next);
  }
}

/** Gives where the next page begins, unless this was the last or the watcher has gone. */
async function sendPage(services: Services, id: string, watcher: Watcher, from: number | "recent") {
  const { failure, next } = await services.live.use(id, async (live) => {
    const viewer = viewerOf(live.session, watcher.player, watcher.screen);
    const after = from === "recent" ? Math.max(0, live.session.match.seq - RECENT_EVENTS) : from;
    const page = await services.store.read((db) =>
      eventsAfter(db, live.session, viewer, { after, limit: EVENTS_PER_UPDATE }),
    );
    const earlier = (from === "recent" && after > 0) || undefined;
    const events = earlier ? fromAScene(page.events) : page.events;
    const more = page.more || undefined;
    if (!more) changePresence(live, watcher, () => live.watchers.add(watcher));

    const shown = shownTo(live, viewer, watcher);
    if (watcher.patches) watcher.shown = shown;
    const update = wholeUpdate(live, shown, JSON.stringify(events), { more, earlier });
    const failure = new Promise<Error | undefined>((resolve) => watcher.send(update, resolve));
    return { failure, next: more ? events.at(-1)?.seq : undefined };
  });
  return (await failure) ? undefined : next;
}

function fromAScene(events: StoryEvent[]): StoryEvent[] {
  return events.slice(
    Math.max(
      0,
      events.findIndex(({ type }) => type === "scene"),
    ),
  );
}

export function stopWatching(services: Services, id: string, watcher: Watcher): void {
  const live = services.live.peek(id);
  if (live?.watchers.has(watcher))
    changePresence(live, watcher, () => live.watchers.delete(watcher));
}

/** Tells the others when a seated player's first socket opens or their last one closes. */
function changePresence(live: LiveSession, watcher: Watcher, change: () => void): void {
  const others = [...live.watchers].filter((other) => other !== watcher);
  const { player } = watcher;
  change();
  live.sharePresence();

  if (!player || findSeat(live.session, player) < 0) return;
  if (others.some((other) => other.player?.id === player.id)) return;
  live.see(player);
  for (const other of others) sendUpdate(live, other, NO_EVENTS);
}
