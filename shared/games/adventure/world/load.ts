import { utf8ToBytes } from "@noble/hashes/utils.js";
import { CHAPTERS } from "../content/chapters.ts";
import { WORLD_LIMITS } from "../content/limits.ts";
import { byVerb, lineOf } from "./actions.ts";
import { namesOfCharacter, readCharacter } from "./characters.ts";
import { readExits } from "./exits.ts";
import { readHints, readLimits, readMischief, readRanks } from "./extras.ts";
import { namesOfItem, readItem } from "./items.ts";
import { layOut } from "./layout.ts";
import { has, type Remark, type World } from "./model.ts";
import { inUsualForms } from "./other-forms.ts";
import { fieldOf, outlineOf, type Entry, type Line } from "./outline.ts";
import { EDITION, quoted, Reader, type Edition } from "./reader.ts";
import { review } from "./review.ts";
import { readRoom } from "./rooms.ts";
import { sortSections, type Parts } from "./sections.ts";

export type Loaded = { world: World; warnings: Remark[] } | { problems: Remark[] };

type Header = "title" | "intro" | "next";

const MOST_WARNINGS = 200;
const MOST_PROBLEMS = 20;
const VERSION_LINE = /^.{0,30}[zb]ork.{0,20}$|^(v|version) ?\d/i;

/** Loads what can be played of a `.zork` or `.bork` file, and says what it skipped or guessed. */
export function loadWorld(source: string): Loaded {
  const reader = new Reader(EDITION);
  const world = readWorld(source, reader);
  if ("problems" in world) return world;
  if (reader.excesses.length > 0) {
    return { problems: reader.excesses.sort(byLine).slice(0, MOST_PROBLEMS) };
  }
  return {
    world,
    warnings: shortened([...reader.warnings, ...review(world, reader.conditions)].sort(byLine)),
  };
}

/** For a file that is stored. It may be older than a limit, so it is cut to fit, and every id stays as it was. */
export function openWorld(source: string, edition: Edition = EDITION): World {
  const world = readWorld(source, new Reader(edition));
  if (!("problems" in world)) return world;
  throw new RangeError(`This world no longer loads: ${world.problems[0]?.message}`);
}

const byLine = (one: Remark, other: Remark): number => one.line - other.line;

function readWorld(source: string, reader: Reader): World | { problems: Remark[] } {
  const problem = unreadable(source);
  if (problem) return { problems: [problem] };

  const { header, sections } = outlineOf(source);
  const parts = sortSections(reader.living ? inUsualForms(sections, reader) : sections, reader);
  if (parts("rooms").length === 0) {
    const line = sections.find(({ name }) => name === "rooms")?.heading.number ?? 1;
    const message = 'There is no room to start in. A world needs "Rooms:" and at least one room.';
    return { problems: [{ line, message }] };
  }

  return { ...readHeader(header, reader), ...readParts(parts, reader) };
}

function unreadable(source: string): Remark | undefined {
  const lineAt = (index: number) => source.slice(0, index).split(/\r\n|\r|\n/).length;

  if (utf8ToBytes(source).length > WORLD_LIMITS.bytes) {
    return { line: lineAt(WORLD_LIMITS.bytes), message: "A world can be 1 MiB, and this is more." };
  }
  if (source.includes("\0")) {
    const message = "This is a binary file, not text. Save the world as plain text.";
    return { line: lineAt(source.indexOf("\0")), message };
  }
  return source.trim() === "" ? { line: 1, message: "The file is empty." } : undefined;
}

function readHeader([title, ...rest]: Line[], reader: Reader): Pick<World, Header> {
  const version = rest[0] && VERSION_LINE.test(rest[0].text) ? rest.shift() : undefined;
  reader.takeRefuses = /group ?bork ?v?2/i.test(version?.text ?? "");

  const settings = new Set(rest.filter((line) => /^\S*$/.test(fieldOf(line)?.value ?? " ")));
  const next = [...settings].find((line) => {
    const { name, value } = fieldOf(line) ?? {};
    return name === "next" && CHAPTERS.some(({ id }) => id === value);
  });
  for (const line of settings) if (line !== next) reader.skip(line, "the header");
  if (!title) reader.warn({ number: 1, text: "" }, "The first line should be the world's title.");

  return {
    title: title?.text.slice(0, 80) ?? "An untitled world",
    ...(next && { next: fieldOf(next)?.value }),
    intro: rest
      .filter((line) => !settings.has(line))
      .reduce((text, line) => reader.continued(text, line), ""),
  };
}

function readParts(parts: Parts, reader: Reader): Omit<World, Header> {
  const entries = enterNames(parts, reader);
  const items = entries.items.map((entry, id) => readItem(entry, id, reader));
  const rooms = entries.rooms.map((entry, id) => readRoom(entry, id, reader));
  readExits(parts("exits"), rooms, reader);
  const characters = entries.characters.map((entry, id) => readCharacter(entry, id, rooms, reader));

  layOut(rooms);
  checkTotals(entries, reader);

  for (const room of rooms) {
    const folk = [...new Set(room.characters)].filter((id) => !characters[id]?.patrol);
    const limit = "A room can hold # characters";
    room.characters = reader.atMost(folk, WORLD_LIMITS.charactersInARoom, () => room.line, limit);
  }
  const placed = new Set(rooms.flatMap((room) => room.characters));
  for (const { id, name, patrol } of characters) {
    const line = entries.characters[id]?.[0];
    if (line && !patrol && !placed.has(id))
      reader.warn(line, `${quoted(name)} is in no room, so no cat will meet it.`);
  }
  const [start] = rooms;
  if (start && !rooms.some(({ safe }) => safe)) start.safe = true;

  const { actions } = reader;
  const hungry = actions.some((action) => has(action, "hunger") || has(action, "meal"));
  return {
    limits: readLimits(parts("limits"), reader),
    needs: hungry || parts("limits").length > 0,
    rooms,
    items,
    characters,
    actions,
    hints: readHints(parts("hints"), reader),
    ranks: readRanks(parts("ranks"), reader),
    patrols: reader.atMost(
      characters.flatMap(({ id, patrol }) => (patrol ? [id] : [])),
      WORLD_LIMITS.patrols,
      (id) => entries.characters[id]?.[0].number ?? 1,
      "A world can have # patrols",
    ),
    mischief: readMischief(parts("mischief"), reader),
  };
}

/** These lists are never cut, since a game's state refers to their entries. No move's cost depends on them. */
function checkTotals(entries: ReturnType<typeof enterNames>, reader: Reader): void {
  for (const kind of ["rooms", "items", "characters"] as const) {
    reader.atMost(
      entries[kind],
      WORLD_LIMITS[kind],
      ([first]) => first.number,
      `A world can have # ${kind}`,
    );
  }
  reader.atMost(byVerb(reader.actions), WORLD_LIMITS.verbs, lineOf, "A world can have # verbs");
}

/** Names come first, so that any line may refer to something further down the file. */
function enterNames(parts: Parts, reader: Reader) {
  const items = distinct(parts("items"), (entry) => namesOfItem(entry).names[0] ?? "", reader);
  const rooms = distinct(parts("rooms"), ([name]) => name.text, reader);
  const characters = parts("characters").filter((entry) => {
    const nameless = namesOfCharacter(entry).length === 0;
    if (nameless) reader.warn(entry[0], "A character needs a kind and a name. This was skipped.");
    return !nameless;
  });

  const { item, room, character } = reader.names;
  const itemNames = items.map((entry) => namesOfItem(entry).names);
  itemNames.forEach(([first = ""], id) => item.add(first, id));
  itemNames.forEach((names, id) => names.forEach((name) => item.add(name, id)));
  rooms.forEach(([name], id) => room.add(name.text, id));
  characters.forEach((entry, id) => namesOfCharacter(entry).forEach((n) => character.add(n, id)));
  return { items, rooms, characters };
}

/** Of two entries with one name the later counts, as in the engines that these files come from. */
function distinct(entries: Entry[], nameOf: (entry: Entry) => string, reader: Reader): Entry[] {
  const byName = new Map<string, Entry>();
  for (const entry of entries) {
    const name = nameOf(entry);
    const earlier = byName.get(name)?.[0].number;
    if (earlier) {
      reader.warn(entry[0], `${quoted(name)} is also on line ${earlier}. This later one counts.`);
    }
    byName.set(name, entry);
  }
  return [...byName.values()];
}

function shortened(warnings: Remark[]): Remark[] {
  const next = warnings[MOST_WARNINGS];
  if (!next) return warnings;
  const message = `There are ${warnings.length - MOST_WARNINGS} more warnings from here on.`;
  return [...warnings.slice(0, MOST_WARNINGS), { line: next.line, message }];
}
