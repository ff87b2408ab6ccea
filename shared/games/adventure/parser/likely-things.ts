import { actionsFor, feeds } from "../model/own-verbs.ts";
import { isLocked } from "../model/sight.ts";
import type { Standpoint } from "../model/state.ts";
import { isAlive, type Thing } from "../model/things.ts";
import type { Reading } from "../language/patterns.ts";

/** Whether a thing is the sort that this verb is usually done to. It settles nouns that are vague or missing. */
export function isFitting(thing: Thing, reading: Reading, at: Standpoint): boolean {
  const held = thing.kind === "item" && thing.held;

  switch (reading.intent) {
    case "take":
      return thing.kind === "item" && !held && thing.item.fixed === undefined;
    case "drop":
    case "remove":
    case "give":
    case "put":
    case "throw":
      return held;
    case "talk":
    case "fight":
      return isAlive(thing);
    case "unlock":
    case "open":
      if (thing.kind === "door") return isLocked(at, thing.exit);
      return actionsFor(thing, reading).length > 0;
    case "eat":
      return actionsFor(thing, reading).some(feeds);
    case "examine":
      return thing.kind !== "scenery" && thing.kind !== "self";
    default:
      return actionsFor(thing, reading).length > 0;
  }
}
