import { isRecord } from "../../../shared/protocol/patch.ts";
import type { Session } from "./session.ts";

/** Such a text is more likely a phase or a choice's id than a player's name, unless its field is `name`. */
const LIKE_AN_ID = /^[a-z\d_:-]+$/;

/**
 * Puts the names that an admin gave in place of the old ones, in JSON that is about to be sent. The rules
 * keep the old names, so that no game needs to know of renaming, and a replay still gives the stored state.
 */
export function withNewNames<Json>({ renamed, seats }: Session, json: Json): Json {
  if (!renamed) return json;
  // The present names are matched too, so that renaming "Mo" leaves "Mo 2" alone.
  const names = new Map([
    ...renamed.map(({ from, to }) => [from, to] as const),
    ...seats.map(({ name }) => [name, name] as const),
  ]);
  const longestFirst = [...names.keys()].sort((one, other) => other.length - one.length);
  const anyName = new RegExp(longestFirst.map(asWholeWord).join("|"), "gu");

  function replaced(value: unknown, field?: string): unknown {
    if (Array.isArray(value)) return value.map((item) => replaced(item, field));
    if (isRecord(value))
      return Object.fromEntries(
        Object.entries(value).map(([key, item]) => [key, replaced(item, key)]),
      );
    if (typeof value !== "string" || field === "id") return value;
    if (field !== "name" && LIKE_AN_ID.test(value)) return value;
    return value.replace(anyName, (name) => names.get(name) ?? name);
  }
  // Only texts change, so the shape is the same.
  return replaced(json) as Json;
}

function asWholeWord(name: string): string {
  const escaped = name.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&");
  return `(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`;
}
