import { isRecord } from "../protocol/patch.ts";

export const throughJson = <Value>(value: Value): Value =>
  JSON.parse(JSON.stringify(value)) as Value;

/**
 * Where two values first differ, such as `party.0.gold`, or `undefined` if they are the same. A field that
 * is undefined counts as missing, and with `nullIsMissing` so does one that is null.
 */
export function firstDifference(
  one: unknown,
  other: unknown,
  { nullIsMissing = false } = {},
  path = "",
): string | undefined {
  if (one === other || (nullIsMissing && (one ?? null) === (other ?? null))) return undefined;
  const here = path || "the whole";
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return here;
  if (!isPlain(one) || !isPlain(other) || isRecord(one) !== isRecord(other)) return here;
  if (Array.isArray(one) && Array.isArray(other) && one.length !== other.length) return here;

  for (const key of new Set([...Object.keys(one), ...Object.keys(other)])) {
    const inner = path ? `${path}.${key}` : key;
    const found = firstDifference(
      Reflect.get(one, key),
      Reflect.get(other, key),
      { nullIsMissing },
      inner,
    );
    if (found) return found;
  }
  return undefined;
}

function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || prototype === Object.prototype;
}
