// What most teams' sections of people share, put into the form of a character.
import { verbLineOf } from "./actions.ts";
import { kindOf } from "./characters.ts";
import { commaList, looseKey } from "./names.ts";
import type { Known } from "./other-forms.ts";
import { fieldOf, numberOf, type Entry, type Field, type Line, type Section } from "./outline.ts";
import { quoted, type Reader } from "./reader.ts";

const SECTIONS =
  /^(characters?|npcs?|non ?player ?characters?|monsters?|enemy|enemies|people|persons|creatures|mobs|denizens|villains|bosses|merchants?)$/;

/** The line of ours that each field stands for. */
const FIELDS = new Map(
  Object.entries({
    "Current room:": "room currentroom location startroom startingroom start",
    "Health:": "health hp hitpoints life maxhealth",
    "Damage:": "damage dmg",
    "Holds:": "inventory items item contents drops drop loot carrying carries holds",
    "talk to:":
      "default greeting greet hello hi talk talkto speak speech says say dialog dialogue message",
    "examine:": "examine look inspect",
    "": "description desc",
  }).flatMap(([ours, theirs]) => theirs.split(" ").map((name) => [name, ours] as const)),
);
const NO_SPEECH = /^(true|false|none|null|[\d.+-]*)$/i;
const OF_FIGHTING = /^(hit|miss|die|death|attack|kill|battlecry|weapon)$/;
const ENDED = /[.!?"”']$/;

export const isPeople = ({ name }: Section): boolean => SECTIONS.test(name);

/** Gives nothing for an entry that is only a count. */
export function personOf(
  entry: Entry,
  section: Section,
  known: Known,
  reader: Reader,
): Entry | undefined {
  if (isUsual(entry, section, known, reader)) return entry;
  const nameLine =
    entry.find((line) => fieldOf(line)?.name === "name") ??
    entry.find((line) => numberOf(line.text) === undefined && !fieldOf(line));
  if (!nameLine) {
    reader.warn(entry[0], "A character needs a name. This was skipped.");
    return undefined;
  }

  const prose: Line[] = [];
  const fields: Line[] = [];
  for (const line of entry.filter((one) => one !== nameLine)) {
    const text = usualLine(line, fields, known, reader);
    const last = fields.at(-1);
    const runsOn =
      last?.number === line.number - 1 &&
      /^(Topic|talk to):/.test(last.text) &&
      !ENDED.test(last.text);

    if (text === undefined) reader.skip(line, "a character");
    else if (fieldOf({ ...line, text }) ?? verbLineOf({ ...line, text }))
      fields.push({ ...line, text });
    else if (runsOn) fields.push({ number: line.number, text: `${fields.pop()?.text} ${text}` });
    else prose.push({ ...line, text });
  }
  const name = { ...nameLine, text: fieldOf(nameLine)?.value ?? nameLine.text };
  return [{ ...nameLine, text: "Creature" }, name, ...prose, ...fields];
}

/** Under `Characters:` an unknown kind may still be followed by a name. */
function isUsual(entry: Entry, { name }: Section, known: Known, reader: Reader): boolean {
  const [, second] = entry;
  if (!second) return false;
  const isName =
    !/[:=.!?]/.test(second.text) &&
    numberOf(second.text) === undefined &&
    !known.rooms.has(looseKey(second.text));
  return kindOf(entry, reader)
    ? isName || name.startsWith("character")
    : isName && name.startsWith("character");
}

function usualLine(line: Line, earlier: Line[], known: Known, reader: Reader): string | undefined {
  const { text } = line;
  const has = (field: string) => earlier.some((one) => one.text.startsWith(field));
  if (known.rooms.has(looseKey(text)))
    return has("Current room:") ? undefined : `Current room: ${text}`;

  const field = fieldOf(line);
  if (field) return usualField(field, line);
  if (verbLineOf(line)) return text;

  if (numberOf(text) !== undefined) {
    if (has("Health:")) return undefined;
    reader.warn(line, `${quoted(text)} was read as this character's health.`);
    return `Health: ${text}`;
  }
  if (commaList(text).every((name) => known.items.has(looseKey(name)))) return `Holds: ${text}`;
  if (/^["“]/.test(text) && !has("talk to:")) return `talk to:${text}`;
  return text.includes(" ") ? text : undefined;
}

/** A field that is none of ours is a word that it can be asked about. */
function usualField({ name, value }: Field, { text }: Line): string | undefined {
  const ours = FIELDS.get(name);
  if (ours === "Health:" || ours === "Damage:")
    return numberOf(value) === undefined ? undefined : `${ours} ${value}`;
  if (NO_SPEECH.test(value) || OF_FIGHTING.test(name)) return undefined;
  if (ours !== undefined) return `${ours} ${value}`.trim();
  if (/^(topic|lookingfor|reward|patrol)$/.test(name) || value.startsWith("[")) return text;
  return /[ .!?]/.test(value) ? `Topic: ${text.split(/[:=]/, 1)[0]} = ${value}` : undefined;
}
