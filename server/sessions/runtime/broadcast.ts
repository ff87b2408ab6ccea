import type { Viewer } from "../../../shared/engine/game.ts";
import type { Update } from "../../../shared/protocol/socket.ts";
import { isProblem } from "../../platform/problem.ts";
import { viewerOf } from "../model/access.ts";
import { jsonFor, type EventBatch } from "../model/event-batch.ts";
import { frameOf, isKnownTo, screenFields, viewOf } from "../model/snapshot.ts";
import type { LiveSession, Watcher } from "./live-session.ts";
import { canPatch, changesOf, type Shown } from "./patch-updates.ts";

/** An update's text, what it shows, and the kind of watcher that it was written for. */
interface Written {
  text: string;
  shown: Shown;
  from: Shown | undefined;
  patches: boolean | undefined;
}

/** The watcher whose action caused a change, and the `ref` that its answer must carry. */
export interface Origin {
  watcher: Watcher;
  ref: string | undefined;
}

/** Sends each of a session's watchers their update. */
export function broadcast(live: LiveSession, events: EventBatch, origin?: Origin): void {
  // Every stranger is sent the same text, which is written once.
  const written = live.watchers.size > 1 ? new Map<Viewer, Written>() : undefined;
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
  written?: Map<Viewer, Written>,
): void {
  try {
    const { player, screen } = watcher;
    const viewer = viewerOf(live.session, player, screen);
    const apart = viewer === "spectator" && (screen ?? isKnownTo(live.session, player));
    const shared = apart ? undefined : written?.get(viewer);
    // Watchers who were last sent the same can be sent the same again.
    const same = shared && shared.from === watcher.shown && shared.patches === watcher.patches;
    const update = same ? shared : write(live, viewer, watcher, events, ref, shared?.shown);
    if (!apart) written?.set(viewer, update);
    if (watcher.patches) watcher.shown = update.shown;
    watcher.send(update.text);
  } catch (error) {
    if (!isProblem(error)) throw error;
    watcher.dismiss(error);
  }
}

function write(
  live: LiveSession,
  viewer: Viewer,
  watcher: Watcher,
  events: EventBatch,
  ref: string | undefined,
  shown = shownTo(live, viewer, watcher),
): Written {
  const { shown: from, patches } = watcher;
  const json = jsonFor(live.session, viewer, events);
  const text =
    from && canPatch(from, shown)
      ? socketMessage("patch", json, Object.assign(changesOf(live, from, shown, events), { ref }))
      : wholeUpdate(live, shown, json, { ref });
  return { text, shown, from, patches };
}

export function shownTo(live: LiveSession, viewer: Viewer, { player, screen }: Watcher): Shown {
  return {
    viewer,
    frame: Object.assign(frameOf(live, viewer, player), screen && screenFields(live)),
  };
}

/** `events` is JSON already. */
export function wholeUpdate(
  live: LiveSession,
  { viewer, frame }: Shown,
  events: string,
  extras: Pick<Update, "ref" | "more" | "earlier">,
): string {
  const rest = Object.assign(
    { ...frame },
    { events: undefined, view: viewOf(live, viewer) },
    extras,
  );
  return socketMessage("update", events, rest);
}

function socketMessage(type: string, events: string, rest: object): string {
  const fields = JSON.stringify(rest).slice(1);
  return `{"type":"${type}","events":${events}${fields === "}" ? "" : ","}${fields}`;
}
