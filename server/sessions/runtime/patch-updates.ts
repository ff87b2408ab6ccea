// Updates for a socket that has asked for only what has changed. `updateAfter` puts them together again.
import { diff } from "../../../shared/engine/diff.ts";
import type { Viewer } from "../../../shared/engine/game.ts";
import { isRecord, type Patch } from "../../../shared/protocol/patch.ts";
import type { Snapshot } from "../../../shared/protocol/session.ts";
import type { PatchUpdate } from "../../../shared/protocol/socket.ts";
import { eventsFor, type EventBatch } from "../model/event-batch.ts";
import { withNewNames } from "../model/renames.ts";
import { viewOf, type SnapshotSource } from "../model/snapshot.ts";

/** What a socket was last sent, apart from the events and the view. */
export interface Shown {
  viewer: Viewer;
  frame: Snapshot;
}

type Changes = Pick<PatchUpdate, "merged" | "changed" | "gone">;

/** A change of seat or of a name alters the view without any event's saying so. */
export const canPatch = (last: Shown, now: Shown): boolean =>
  last.viewer === now.viewer && last.frame.renames === now.frame.renames;

/** The events carry the changes to the view, so it is neither compared nor, as a rule, worked out. */
export function changesOf(
  source: SnapshotSource,
  last: Shown,
  now: Shown,
  batch: EventBatch,
): Changes {
  const changes = frameChanges(last.frame, now.frame);
  const { session } = source;
  const owed = withNewNames(session, session.match.owed?.[now.viewer]);
  if (owed) changes.merged = { ...changes.merged, view: owed };

  // A patch says `null` both for a field that is null and for one that has gone.
  const patches = [...eventsFor(session, now.viewer, batch.told).map(({ patch }) => patch), owed];
  const nulls = patches.flatMap((patch) => (patch ? pathsToNull(patch) : []));
  if (nulls.length === 0) return changes;

  const view = viewOf(source, now.viewer);
  if (nulls.some((path) => isMissing(view, path))) changes.changed = { ...changes.changed, view };
  return changes;
}

function frameChanges(last: Patch, now: Patch): Changes {
  const changes: Changes = {};
  for (const name in now) {
    const was = last[name];
    const is = now[name];
    if (name === "events" || name === "view" || isSame(was, is)) continue;

    if (is === undefined) (changes.gone ??= []).push(name);
    // Inside a list, a difference is exact: what it cannot merge, it sends whole.
    else if (name === "seats") changes.merged = diff({ seats: was }, { seats: is });
    else (changes.changed ??= {})[name] = is;
  }
  return changes;
}

/** Whether two pieces of plain data would be the same as JSON, but for the order of fields. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, index) => isSame(item, other[index]));
  if (!isRecord(one) || !isRecord(other)) return false;

  for (const name in one) if (!isSame(one[name], other[name])) return false;
  for (const name in other) if (one[name] === undefined && other[name] !== undefined) return false;
  return true;
}

/** Lists are passed over, since one that has lost a field is always sent whole. */
function pathsToNull(patch: Patch, path: string[] = [], found: string[][] = []): string[][] {
  for (const name in patch) {
    const value = patch[name];
    if (value === null) found.push([...path, name]);
    else if (isRecord(value)) pathsToNull(value, [...path, name], found);
  }
  return found;
}

function isMissing(view: unknown, [name = "", ...rest]: string[]): boolean {
  if (typeof view !== "object" || view === null) return false;
  const value: unknown = Reflect.get(view, name);
  return rest.length > 0 ? isMissing(value, rest) : value === undefined;
}
