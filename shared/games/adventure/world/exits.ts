import { MOST_EXITS, WORLD_LIMITS } from "../content/limits.ts";
import { wordsOf } from "../language/tokens.ts";
import { directionOf } from "../language/directions.ts";
import { readCondition } from "./conditions.ts";
import { entryOf, type Exit, type Lock, type Room } from "./model.ts";
import { commaList, named } from "./names.ts";
import { fieldOf, isYes, type Entry, type Line } from "./outline.ts";
import { quoted, type Reader } from "./reader.ts";

const LONGEST_DIRECTION = 40;
const SKIPPED = "this exit was skipped";

/** Adds each exit to the room that it leaves. */
export function readExits(entries: Entry[], rooms: Room[], reader: Reader): void {
  for (const [id, entry] of entries.entries()) {
    const exit = readExit(entry, id, reader);
    if (!exit) continue;

    const { name, exits } = entryOf(rooms, exit.from);
    if (exits.some(({ direction }) => direction === exit.direction)) {
      reader.warn(entry[0], `${quoted(name)} already leads ${exit.direction}, so ${SKIPPED}.`);
    } else if (exits.length === MOST_EXITS) {
      reader.warn(entry[0], `A room can have ${MOST_EXITS} exits, so ${SKIPPED}.`);
    } else {
      exits.push(exit);
      if (exit.lock) entryOf(rooms, exit.to).lockedFrom.push(exit.from);
    }
  }

  const limit = "A room can have # locked ways into it";
  for (const room of rooms) {
    const ways = reader.atMost(
      room.lockedFrom,
      WORLD_LIMITS.lockedWaysIntoARoom,
      () => room.line,
      limit,
    );
    room.lockedFrom = [...new Set(ways)].sort((one, other) => one - other);
  }
}

function readExit([start, way, end, ...rest]: Entry, id: number, reader: Reader): Exit | undefined {
  const words = wordsOf(way?.text.slice(0, LONGEST_DIRECTION) ?? "", "keep articles");
  if (!end || words.length === 0) {
    reader.warn(start, `An exit needs three lines (from, direction, to), so ${SKIPPED}.`);
    return undefined;
  }
  const from = reader.find("room", start.text, start, SKIPPED);
  const to = reader.find("room", end.text, end, SKIPPED);
  if (from === undefined || to === undefined) return undefined;

  const direction =
    directionOf(words.join("")) ?? words.join(" ").slice(0, LONGEST_DIRECTION).trim();
  const viaLine = rest.find((line) => fieldOf(line)?.name === "via");
  const via = viaLine && reader.named(commaList(fieldOf(viaLine)?.value ?? ""), viaLine).aliases;
  const lock = readLock(
    rest.filter((line) => line !== viaLine),
    reader,
  );
  return { id, from, direction, to, lock, via };
}

function readLock(lines: Line[], reader: Reader): Lock | undefined {
  const lock: Lock = named(["door"]);
  let locked: boolean | undefined;
  let keyed = false;

  for (const line of lines) {
    const { name, value } = fieldOf(line) ?? { name: line.text.toLowerCase(), value: "true" };
    if (name === "islocked" || name === "locked") {
      locked = isYes(value);
    } else if (name === "true" || name === "false" || name === "unlocked") {
      locked = name === "true";
      reader.warn(line, `${quoted(line.text)} was taken to mean "isLocked=${locked}".`);
    } else if ((name === "door" || name === "name") && commaList(value).length > 0) {
      Object.assign(lock, reader.named(commaList(value), line));
    } else if (name === "key" || name === "keys") {
      keyed = true;
      lock.key = reader.find("item", commaList(value)[0] ?? "", line, "no key opens this door");
    } else if (reader.living && name === "isleap" && isYes(value)) {
      lock.leap = keyed = true;
    } else if (reader.living && name === "openif") {
      keyed = true;
      lock.when = readCondition(value, line, reader);
    } else if (name === "refusal" || name === "opening") {
      lock[name] = reader.text(value, line);
    } else {
      reader.skip(line, "an exit");
    }
  }
  return (locked ?? keyed) ? lock : undefined;
}
