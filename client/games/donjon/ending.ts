import type { DonjonResult } from "../../../shared/games/donjon/protocol/session.ts";
import { listed } from "../../../shared/text/english.ts";

/** How a run ended, and its tale. */
export function fateOf({
  won,
  depth,
  cause,
  companions,
  tale = [],
  veteran,
}: DonjonResult): string[] {
  const end = won ? `Climbed home from B${depth}F` : `Ended on B${depth}F by ${cause}`;
  const company = companions.length > 0 ? `, with ${listed(companions)} at your side` : "";
  return [
    `${end}${company}.`,
    ...tale,
    ...(veteran ? [`${veteran} will be waiting at the top of the stairs next time.`] : []),
  ];
}
