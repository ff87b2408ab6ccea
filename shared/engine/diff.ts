import { isRecord, type Patch } from "../protocol/patch.ts";
import { copyOf } from "./copy.ts";

/** A merge cannot say this change, so the list that holds it is sent whole. */
const WHOLE_LIST = Symbol("whole list");

/**
 * The patch that turns one view into another, or `undefined` if they are the same. It shares no object with
 * `now`. A patch cannot remove a field, so outside a list one that has gone becomes `null`.
 */
export function diff(old: object, now: object): Patch | undefined {
  const change = changeOf(old, now, false);
  return isRecord(change) ? change : undefined;
}

function changeOf(old: unknown, now: unknown, inList: boolean): unknown {
  if (old === now) return undefined;
  if (Array.isArray(now)) return Array.isArray(old) ? listChange(old, now) : copyOf(now);
  if (!isRecord(now)) return now;
  if (isRecord(old)) return recordChange(old, now, inList);
  return inList && Array.isArray(old) ? WHOLE_LIST : copyOf(now);
}

function listChange(old: unknown[], now: unknown[]): unknown {
  if (old.length !== now.length) return copyOf(now);

  let patch: Patch | undefined;
  for (let index = 0; index < now.length; index++) {
    const change = changeOf(old[index] ?? null, now[index] ?? null, true);
    if (change === WHOLE_LIST) return copyOf(now);
    if (change !== undefined) (patch ??= {})[index] = change;
  }
  return patch;
}

function recordChange(old: Patch, now: Patch, inList: boolean): unknown {
  let patch: Patch | undefined;
  let kept = 0;
  for (const name in now) {
    const was = old[name];
    const is = now[name];
    if (was !== undefined && is !== undefined) kept++;
    if (was === is) continue;

    const change = changeOf(was, is, inList);
    if (change === WHOLE_LIST) return WHOLE_LIST;
    if (change !== undefined) (patch ??= {})[name] = change;
  }
  if (kept === Object.keys(old).length) return patch;

  for (const name in old) {
    if (now[name] !== undefined || old[name] === undefined) continue;
    if (inList) return WHOLE_LIST;
    if (old[name] !== null) (patch ??= {})[name] = null;
  }
  return patch;
}
