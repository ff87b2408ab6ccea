import type { PatchUpdate, Update } from "./socket.ts";

/** What an event changes in a view. */
export type Patch = Record<string, unknown>;

/**
 * Gives the view after a patch, and leaves the old one as it was. Objects merge, into a list by index, and
 * other values replace. Two patches in a row can be joined into one in the same way.
 */
export function applyPatch(view: Patch, patch: Patch): Patch {
  const next = { ...view };
  for (const name in patch) next[name] = merged(view[name], patch[name]);
  return next;
}

function merged(old: unknown, change: unknown): unknown {
  if (!isRecord(change)) return change;
  if (isRecord(old)) return applyPatch(old, change);
  if (!Array.isArray(old)) return change;
  return old.map((item: unknown, index) => (index in change ? merged(item, change[index]) : item));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The whole update that a patch stands for, given the one before it. */
export function updateAfter(last: Update, patch: PatchUpdate): Update {
  const { events, ref, merged = {}, changed, gone = [] } = patch;
  const view = events.reduce(
    (now, event) => (event.patch ? applyPatch(now, event.patch) : now),
    last.view,
  );
  const next = Object.assign(applyPatch({ ...last, view }, merged), changed, { events, ref });
  for (const name of [...gone, "more", "earlier", ...(ref === undefined ? ["ref"] : [])])
    Reflect.deleteProperty(next, name);
  return next as Update;
}
