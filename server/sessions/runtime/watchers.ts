import type { Viewer } from "../../../shared/engine/game.ts";
import type { Update } from "../../../shared/protocol/socket.ts";
import type { Player } from "../../players/repository.ts";
import { Problem } from "../../platform/problem.ts";
import type { Services } from "./services.ts";
import { admit } from "../model/access.ts";
import type { LiveSession } from "./live-session.ts";
import { jsonFor, SILENCE, type Passage } from "../model/event-batch.ts";
import { findSeat } from "../model/session.ts";
import { snapshotOf } from "../model/snapshot.ts";
import { eventsAfter } from "../storage/event-log.ts";

/** Someone with a socket open on a session. */
export interface Watcher {
  readonly player: Player | undefined;
  /** Calls `sent` when the update has left the server, or never will. */
  send(update: string, sent?: () => void): void;
  /** Closes the socket for good, saying why. */
  dismiss(problem: Problem): void;
}

/** The watcher whose action caused a change, and the `ref` that its answer must carry. */
export interface Origin {
  watcher: Watcher;
  ref: string | undefined;
}

const EVENTS_PER_UPDATE = 200;

/**
 * Sends a watcher the events after `after`, then every later change. The last page is read and the
 * watcher is added in one visit, so no change can fall between the two.
 */
export async function watch(services: Services, id: string, watcher: Watcher, after: number) {
  const { sent, next } = await services.live.visit(id, async (live) => {
    const viewer = admit(live.session, watcher.player);
    const { events, more } = await services.store.read((db) =>
      eventsAfter(db, live.session, viewer, { after, limit: EVENTS_PER_UPDATE }),
    );
    if (!more) changePresence(live, watcher, () => live.watchers.add(watcher));

    const update = updateOf(live, viewer, JSON.stringify(events), more ? { more } : {});
    const sent = new Promise<void>((resolve) => watcher.send(update, resolve));
    return { sent, next: more ? events.at(-1)?.seq : undefined };
  });

  await sent;
  if (next !== undefined) await watch(services, id, watcher, next);
}

export function stopWatching({ live }: Services, id: string, watcher: Watcher): void {
  live.release(id, (one) => {
    if (one.watchers.has(watcher)) changePresence(one, watcher, () => one.watchers.delete(watcher));
  });
}

export function broadcast(live: LiveSession, passage: Passage, origin?: Origin): void {
  // Every spectator is sent the same text, which is written once.
  const updates = live.watchers.size > 1 ? new Map<Viewer, string>() : undefined;
  for (const watcher of live.watchers) {
    if (watcher === origin?.watcher) tell(live, watcher, passage, origin.ref);
    else tell(live, watcher, passage, undefined, updates);
  }
}

/** A watcher who has lost the right to read, by a kick or by leaving, hears that and nothing more. */
export function tell(
  live: LiveSession,
  watcher: Watcher,
  passage: Passage,
  ref?: string,
  updates?: Map<Viewer, string>,
): void {
  try {
    const viewer = admit(live.session, watcher.player);
    const update =
      updates?.get(viewer) ?? updateOf(live, viewer, jsonFor(viewer, passage), { ref });
    updates?.set(viewer, update);
    watcher.send(update);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    watcher.dismiss(error);
  }
}

/** Tells the others when a seated player's first socket opens or their last one closes. */
function changePresence(live: LiveSession, watcher: Watcher, change: () => void): void {
  const others = [...live.watchers].filter((other) => other !== watcher);
  const { player } = watcher;
  change();

  if (!player || findSeat(live.session, player) < 0) return;
  if (others.some((other) => other.player?.id === player.id)) return;
  live.setConnected(player, live.watchers.has(watcher));
  for (const other of others) tell(live, other, SILENCE);
}

/** `events` is JSON already. */
function updateOf(
  live: LiveSession,
  viewer: Viewer,
  events: string,
  extras: Pick<Update, "ref" | "more">,
): string {
  const rest = Object.assign(snapshotOf(live, viewer, []), { events: undefined }, extras);
  return `{"type":"update","events":${events},${JSON.stringify(rest).slice(1)}`;
}
