// Other teams' ways of writing items, rooms and exits, put into the usual form line by line.
import { directionOf } from "../language/directions.ts";
import { namesOfItem } from "./items.ts";
import { looseKey } from "./names.ts";
import { fieldOf, numberOf, type Entry, type Line, type Section } from "./outline.ts";
import { isPeople, personOf } from "./people.ts";
import { quoted, type Reader } from "./reader.ts";
import { contentsOf } from "./rooms.ts";

/** The names in a file, as loose keys, before any of it has been read. */
export interface Known {
  rooms: Set<string>;
  items: Set<string>;
}

const TAG = / ?\[([^[\]]{0,40})\]$/;
const LIT = /^(is ?)?(light|lit|lighted|bright)$/i;
const DARK = /^(is ?)?(dark|unlit|no ?light)$/i;
const LOCKED = /^(true|(is ?)?locked|lock|closed|yes)$/i;
const OPEN = /^(false|(is ?)?unlocked|open|no)$/i;
const NOTHING = /^(none|null|nothing|no ?key|n\/a)$/i;

export function inUsualForms(sections: Section[], reader: Reader): Section[] {
  const is = (part: string, { name }: Section) => name === part || name === `${part}s`;
  const entriesOf = (from: Section[], part: string) =>
    from.filter((section) => is(part, section)).flatMap(({ entries }) => entries);
  const placed = new Set(entriesOf(sections, "room").flatMap(contentsOf).map(looseKey));

  const named = sections.map((section) => {
    const rewrite = is("item", section)
      ? (entry: Entry) => itemOf(entry, placed, reader)
      : is("room", section) && ((entry: Entry) => roomOf(entry, reader));
    return rewrite ? { ...section, entries: section.entries.map(rewrite) } : section;
  });
  const known = {
    rooms: new Set(entriesOf(named, "room").map(([name]) => looseKey(name.text))),
    items: new Set(
      entriesOf(named, "item").flatMap((entry) => namesOfItem(entry).names.map(looseKey)),
    ),
  };

  return named.map((section) => {
    const { entries, heading } = section;
    if (is("exit", section))
      return { ...section, entries: entries.map((entry) => exitOf(entry, known, reader)) };
    if (!isPeople(section)) return section;

    if (!is("character", section))
      reader.warn(heading, `${quoted(heading.text)} was read as characters.`);
    const people = entries.map((entry) => personOf(entry, section, known, reader));
    return { heading, name: "characters", entries: people.filter((entry) => entry !== undefined) };
  });
}

const saying = ({ number }: Line, text: string): Line => ({ number, text });

function reread(line: Line, as: string, reader: Reader): void {
  reader.warn(line, `${quoted(line.text)} was read as ${as}.`);
}

/** `herring 2`, unless the item has a weight elsewhere or a room calls it by all of that. */
function itemOf(entry: Entry, placed: Set<string>, reader: Reader): Entry {
  const [first, ...rest] = entry;
  const [, name, weight] = /^(.{0,400}?[^ ,:=])[ ,:=]{1,3}(\d+(?:\.\d+)?)$/.exec(first.text) ?? [];
  const isWeighed = rest.some(
    (line) => numberOf(line.text) !== undefined || fieldOf(line)?.name === "weight",
  );
  if (!name || !weight || isWeighed || placed.has(looseKey(first.text))) return entry;

  reread(first, `${quoted(name)}, weighing ${weight}`, reader);
  return [saying(first, name), saying(first, weight), ...rest];
}

/** `Porch[Light]`, and a line that says only `light`. */
function roomOf([first, ...rest]: Entry, reader: Reader): Entry {
  const lighting = (line: Line, word: string): Line[] => {
    if (!LIT.test(word) && !DARK.test(word)) return [];
    reread(line, `a room that is ${LIT.test(word) ? "lit" : "dark"}`, reader);
    return [saying(line, `isDark=${DARK.test(word)}`)];
  };
  const lines = rest.flatMap((line) => (LIT.test(line.text) ? lighting(line, line.text) : line));

  const tag = TAG.exec(first.text)?.[1]?.trim();
  if (tag === undefined || untagged(first) === first) return [first, ...lines];
  const setting = lighting(first, tag);
  if (setting.length === 0)
    reader.warn(first, `The tag ${quoted(tag)} means nothing, and was skipped.`);
  return [untagged(first), ...setting, ...lines];
}

function untagged(line: Line): Line {
  const text = line.text.replace(TAG, "");
  return text ? saying(line, text) : line;
}

/** `w:true`, `Smokehouse:locked:hatch:peg`, and a key's name on a line of its own. */
function exitOf(entry: Entry, known: Known, reader: Reader): Entry {
  const [from, way, to, ...rest] = entry;
  if (!way || !to) return entry;
  const fields: Line[] = [];

  /** What stands before the first colon, if it is what the line should hold. */
  function head(line: Line, fits: (text: string) => boolean): Line {
    const [first = "", ...parts] = line.text.split(":").map((part) => part.trim());
    if (parts.length === 0 || fits(line.text) || !fits(first)) return line;

    const lock = lockOf(parts, known);
    reread(line, `${quoted(first)}${lock.length > 0 ? `, with ${lock.join(", ")}` : ""}`, reader);
    fields.push(...lock.map((text) => saying(line, text)));
    return saying(line, first);
  }
  const isRoom = (text: string) => known.rooms.has(looseKey(text.replace(TAG, "")));
  const direction = head(way, (text) => directionOf(text.toLowerCase()) !== undefined);
  const ends = [head(from, isRoom), head(to, isRoom)] as const;

  const more = rest.map((line) => {
    if (fieldOf(line) || LOCKED.test(line.text) || !known.items.has(looseKey(line.text)))
      return line;
    reread(line, "the key to this exit", reader);
    return saying(line, `key:${line.text}`);
  });
  return [untagged(ends[0]), direction, untagged(ends[1]), ...fields, ...more];
}

/** Of the names among the parts the last is the key, if it is an item or the second, and the other is the door. */
function lockOf(parts: string[], { items }: Known): string[] {
  const state = parts.find((part) => LOCKED.test(part) || OPEN.test(part));
  const names = parts.filter((part) => part !== state && part !== "" && !NOTHING.test(part));
  const key = names.findLast((name) => items.has(looseKey(name))) ?? names[1];
  const door = key === undefined ? names[0] : names.toSpliced(names.lastIndexOf(key), 1)[0];
  return [
    state && `isLocked=${LOCKED.test(state)}`,
    door && `door:${door}`,
    key && `key:${key}`,
  ].filter((field): field is string => Boolean(field));
}
