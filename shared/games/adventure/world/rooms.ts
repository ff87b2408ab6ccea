import { MOST_CONTENTS, WORLD_LIMITS } from "../content/limits.ts";
import { wordsOf } from "../language/tokens.ts";
import { addVariant, guardOf } from "./conditions.ts";
import type { Condition, Room, RoomId, Variant } from "./model.ts";
import { commaList, LONGEST_NAME } from "./names.ts";
import { fieldOf, isYes, type Entry, type Field, type Line } from "./outline.ts";
import { quoted, type Reader } from "./reader.ts";
import { isStrayTopic } from "./topics.ts";

const CONTENTS = ["contents", "content", "items"];
const OCCUPANTS = ["characters", "npc", "npcs", "npcpresent", "occupants", "people", "enemies"];

export function readRoom([title, ...lines]: Entry, id: RoomId, reader: Reader): Room {
  const name = title.text.slice(0, LONGEST_NAME);
  const room: Room = {
    id,
    line: title.number,
    name,
    aliases: [wordsOf(name)],
    description: "",
    dark: false,
    safe: false,
    contents: [],
    details: [],
    characters: [],
    exits: [],
    lockedFrom: [],
    place: { x: 0, y: 0, level: 0 },
  };

  let variant: Variant | undefined;
  for (const written of lines) {
    const { line, when } = guardOf(written, reader);
    const flag = /^(is)?(dark|safe)$/i.test(line.text);
    const field = flag ? { name: line.text.toLowerCase(), value: "true" } : fieldOf(line);
    if (isStrayTopic(line, reader)) continue;
    if (
      field &&
      (readDetail(room, field, { line, when }, reader) || readField(room, field, line, reader))
    )
      continue;

    if (when) variant = addVariant(room, when, line, reader);
    else if (variant) variant.text = reader.continued(variant.text, line);
    else if (isSetting(line, field, room)) reader.skip(line, "a room");
    else room.description = reader.continued(room.description, line);
  }
  const { detailsInARoom } = WORLD_LIMITS;
  room.details = reader.atMost(
    room.details,
    detailsInARoom,
    () => room.line,
    "A room can have # details",
  );
  return room;
}

/** The names in a room's `Contents:` lines. */
export function contentsOf(entry: Entry): string[] {
  return entry.flatMap((line) => {
    const field = fieldOf(line);
    return field && CONTENTS.includes(field.name) ? itemNames(field.value) : [];
  });
}

/** Without the tags (`<coin>`) and counts (`#3`) that some teams add. */
function itemNames(list: string): string[] {
  return commaList(list.replace(/<[^<>]*>|#\d+/g, ""));
}

function readField(room: Room, { name, value }: Field, line: Line, reader: Reader): boolean {
  const setting = name.replace(/^is/, "");
  const isFlag = /^(true|false|yes|no|on|off|0|1)$/i.test(value);

  if (CONTENTS.includes(name)) readContents(room, value, line, reader);
  else if (OCCUPANTS.includes(name)) readOccupants(room, value, line, reader);
  else if (setting === "dark" && isFlag) room.dark = isYes(value);
  else if ((setting === "light" || setting === "lit") && isFlag) room.dark = !isYes(value);
  else if (setting === "safe" && isFlag) room.safe = isYes(value);
  else if (setting === "high" && isFlag && reader.living) room.high = isYes(value);
  else return false;
  return true;
}

function readContents(room: Room, list: string, line: Line, reader: Reader): void {
  if (/<[^<>]*>|#\d/.test(list)) reader.warn(line, "Tags and counts among contents were skipped.");

  for (const name of itemNames(list)) {
    if (room.contents.length === MOST_CONTENTS) {
      return reader.warn(line, `A room can hold ${MOST_CONTENTS} items. The rest were left out.`);
    }
    const item = reader.find("item", name, line, "it was left out");
    if (item !== undefined) room.contents.push(item);
  }
}

function readOccupants(room: Room, list: string, line: Line, reader: Reader): void {
  for (const name of commaList(list)) {
    const character = reader.find("character", name, line, "it was left out");
    if (character !== undefined) room.characters.push(character);
  }
}

/** Tells whether the field was a detail or a hiding place. */
function readDetail(
  room: Room,
  { name, value }: Field,
  { line, when }: { line: Line; when?: Condition },
  reader: Reader,
): boolean {
  const isCover = name === "hide" && reader.living && value.includes("=");
  if (name !== "detail" && !isCover) return false;

  const [names = "", ...rest] = value.split("=");
  const text = rest.join("=").trim();
  if (!text || commaList(names).length === 0) {
    reader.warn(line, `${quoted(value)} was skipped. Write "Detail: names = what is seen".`);
    return true;
  }
  const named = reader.named(commaList(names), line);
  const detail = { ...named, text: reader.text(text, line), ...(when && { when }) };
  if (isCover) room.cover = detail;
  else room.details.push(detail);
  return true;
}

/** Some team's own setting, as opposed to a description that opens with "Warning: …". */
function isSetting({ text }: Line, field: Field | undefined, room: Room): boolean {
  if (/^(true|false|\d+)$/i.test(text)) return true;
  if (!field || !/^\w+ ?[:=]/.test(text)) return false;
  return room.description === "" && !/[.!?]/.test(field.value) && field.value.split(" ").length < 4;
}
