import { distance } from "fastest-levenshtein";
import { listed } from "../../../text/english.ts";
import type { RoomProblem } from "./room.ts";
import type { Place } from "./xml.ts";

type ForForms = Pick<RoomProblem, "say" | "lacks">;

export const error = (place: Place, message: string, forForms?: ForForms): RoomProblem => ({
  ...place,
  ...forForms,
  severity: "error",
  message,
});

export const warning = (place: Place, message: string, forForms?: ForForms): RoomProblem => ({
  ...place,
  ...forForms,
  severity: "warning",
  message,
});

const MOST_LISTED = 12;

/** Ends a sentence about an unknown word with the likeliest known one, or else with all of them. */
export function advice(word: string, known: readonly string[]): string {
  const gap = (candidate: string) =>
    distance(word.toLowerCase().slice(0, 80), candidate.toLowerCase());
  const [nearest] = known.toSorted((one, other) => gap(one) - gap(other));

  if (nearest === undefined) return ".";
  if (gap(nearest) <= Math.max(1, Math.ceil(nearest.length / 3)))
    return `: did you mean '${nearest}'?`;
  return known.length > MOST_LISTED ? "." : `: use ${listed(known.map(quoted), "or")}.`;
}

export const quoted = (word: string): string =>
  `'${word.length > 40 ? `${word.slice(0, 39)}…` : word}'`;
