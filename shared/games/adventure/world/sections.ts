import { kindOf } from "./characters.ts";
import { namesOfItem } from "./items.ts";
import { looseKey } from "./names.ts";
import { numberOf, type Entry, type Section } from "./outline.ts";
import { quoted, type Reader } from "./reader.ts";
import { contentsOf } from "./rooms.ts";

const PARTS = [
  "items",
  "rooms",
  "exits",
  "characters",
  "limits",
  "hints",
  "ranks",
  "mischief",
] as const;
type Part = (typeof PARTS)[number];

export type Parts = (part: Part) => Entry[];

/** Gathers the entries of each part of a world, guessing at sections that a team named for itself. */
export function sortSections(sections: Section[], reader: Reader): Parts {
  const placed = new Set(
    sections
      .filter(({ name }) => name === "rooms")
      .flatMap(({ entries }) => entries.flatMap(contentsOf).map(looseKey)),
  );
  const isPlaced = (entry: Entry) =>
    namesOfItem(entry).names.some((name) => placed.has(looseKey(name)));

  const sorted = sections.map(({ name, heading, entries }) => {
    const part = PARTS.find((known) => known === name || known === `${name}s`);
    if (part && (part !== "mischief" || reader.living)) return { part, entries };

    const guess = entries.some((entry) => kindOf(entry, reader))
      ? "characters"
      : entries.some(isPlaced)
        ? "items"
        : "";
    const fate = guess ? `was read as more ${guess}` : "is not a section that can be played";
    reader.warn(heading, `${quoted(heading.text)} ${fate}${guess ? "" : ", and was skipped"}.`);
    return { part: guess, entries: entries.filter(([{ text }]) => numberOf(text) === undefined) };
  });

  return (part) => sorted.filter((one) => one.part === part).flatMap(({ entries }) => entries);
}
