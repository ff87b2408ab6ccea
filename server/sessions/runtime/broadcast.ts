import type { Viewer } from "../../../shared/engine/game.ts";
import type { Update } from "../../../shared/protocol/socket.ts";
import { isProblem } from "../../platform/problem.ts";
import { viewerOf } from "../model/access.ts";
import { jsonFor, type EventBatch } from "../model/event-batch.ts";
import { isKnownTo, screenFields, snapshotOf } from "../model/snapshot.ts";
import type { LiveSession, Watcher } from "./live-session.ts";

/** The watcher whose action caused a change, and the `ref` that its answer must carry. */
export interface Origin {
  watcher: Watcher;
  ref: string | undefined;
}

/** Sends each of a session's watchers their update. */
export function broadcast(live: LiveSession, events: EventBatch, origin?: Origin): void {
  // Every stranger is sent the same text, which is written once.
  const written = live.watchers.size > 1 ? new Map<Viewer, string>() : undefined;
  for (const watcher of live.watchers) {
    if (watcher === origin?.watcher) sendUpdate(live, watcher, events, origin.ref);
    else sendUpdate(live, watcher, events, undefined, written);
  }
}

/** A watcher who has lost the right to read, by a kick or by leaving, hears that and nothing more. */
export function sendUpdate(
  live: LiveSession,
  watcher: Watcher,
  events: EventBatch,
  ref?: string,
  written?: Map<Viewer, string>,
): void {
  try {
    const { player, screen } = watcher;
    const viewer = viewerOf(live.session, player, screen);
    const apart = viewer === "spectator" && (screen ?? isKnownTo(live.session, player));
    const shared = apart ? undefined : written;
    const update =
      shared?.get(viewer) ??
      updateOf(live, viewer, watcher, jsonFor(live.session, viewer, events), { ref });
    shared?.set(viewer, update);
    watcher.send(update);
  } catch (error) {
    if (!isProblem(error)) throw error;
    watcher.dismiss(error);
  }
}

/** The text of an update. `events` is JSON already. */
export function updateOf(
  live: LiveSession,
  viewer: Viewer,
  { player, screen }: Watcher,
  events: string,
  extras: Pick<Update, "ref" | "more">,
): string {
  const rest = Object.assign(
    snapshotOf(live, viewer, [], player),
    { events: undefined },
    screen && screenFields(live),
    extras,
  );
  return `{"type":"update","events":${events},${JSON.stringify(rest).slice(1)}`;
}
