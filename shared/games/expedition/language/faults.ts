import { distance } from "fastest-levenshtein";
import { clipped, listed } from "../../../text/english.ts";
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
const LONGEST_COMPARED = 80;

/** Ends a sentence about an unknown word with the likeliest known one, or else with all of them. */
export function advice(word: string, known: readonly string[]): string {
  const plain = (text: string) => text.slice(0, LONGEST_COMPARED).toLowerCase();
  const [nearest] = known
    .map((name) => ({ name, gap: distance(plain(word), plain(name)) }))
    .sort((one, other) => one.gap - other.gap);

  if (nearest === undefined) return ".";
  const name = nearest.name.slice(0, LONGEST_COMPARED);
  if (nearest.gap <= Math.max(1, Math.ceil(name.length / 3))) return `: did you mean '${name}'?`;
  return known.length > MOST_LISTED ? "." : `: use ${listed(known.map(quoted), "or")}.`;
}

export const quoted = (word: string): string => `'${clipped(word, 40)}'`;
