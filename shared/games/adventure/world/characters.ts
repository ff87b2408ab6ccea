import { FIGHTER } from "../content/numbers.ts";
import { readAction, verbLineOf, withinLimit } from "./actions.ts";
import { addVariant, guardOf, readCondition } from "./conditions.ts";
import type { Action, Character, CharacterId, CharacterKind, Fighter, Room } from "./model.ts";
import { commaList, LONGEST_NAME, looseKey } from "./names.ts";
import { fieldOf, numberOf, type Entry, type Field, type Line } from "./outline.ts";
import { newPatrol, readPatrol } from "./patrols.ts";
import { quoted, type Reader } from "./reader.ts";
import { isTopic, readTopic } from "./topics.ts";

const KINDS = new Map<string, CharacterKind>([
  ["autokiller", "killer"],
  ["itemstealer", "thief"],
  ["questgiver", "questGiver"],
  ["creature", "creature"],
  ["chaser", "chaser"],
]);
const FIGURES = new Map<string, keyof Fighter>([
  ["health", "health"],
  ["armour", "armour"],
  ["armor", "armour"],
  ["attack", "attackBonus"],
  ["damage", "damage"],
]);
const NOWHERE = -1;

export function kindOf([first]: Entry, reader: Reader): CharacterKind | undefined {
  const kind = KINDS.get(looseKey(first.text));
  return kind === "chaser" && !reader.living ? undefined : kind;
}

export const namesOfCharacter = ([, name]: Entry): string[] => commaList(name?.text ?? "");

/** Also puts it in its room, unless a room has already listed it. */
export function readCharacter(
  entry: Entry,
  id: CharacterId,
  rooms: Room[],
  reader: Reader,
): Character {
  const [first, nameLine = first, ...lines] = entry;
  const names = namesOfCharacter(entry);
  const kind = kindOf(entry, reader);
  if (!kind) {
    reader.warn(first, `${quoted(first.text)} is no kind of character, so this one is harmless.`);
  }
  const character: Character = {
    id,
    ...reader.named(names, nameLine),
    kind: kind ?? "creature",
    description: "",
    room: NOWHERE,
    actions: [],
  };
  if (/^(\p{Lu}|your |the )/u.test(names[0] ?? ""))
    Object.assign(character, { name: names[0]?.slice(0, LONGEST_NAME), proper: true });

  let carryOn = (line: Line) => {
    character.description = reader.continued(character.description, line);
  };
  function add(action: Action): void {
    character.actions.push(action);
    carryOn = (more) => void (action.message = reader.continued(action.message, more));
  }

  for (const written of lines) {
    const { line, when } = guardOf(written, reader);
    const field = fieldOf(line);
    const verbLine = verbLineOf(line);

    if (isTopic(line, reader)) {
      add(readTopic(line, when, character, reader));
    } else if (field?.name === "idle" && reader.living) {
      character.idle = reader.added(
        character.idle,
        { when, text: reader.text(field.value, line) },
        line,
      );
    } else if (field && readPatrol(character, field, line, rooms, reader)) {
      continue;
    } else if (field?.name.endsWith("message")) {
      character.message = reader.text(field.value, line);
      carryOn = (more) =>
        void (character.message = reader.continued(character.message ?? "", more));
    } else if (field && readField(character, field, line, reader)) {
      continue;
    } else if (verbLine) {
      const owner = { among: "characters", id, name: character.name } as const;
      add(readAction({ ...verbLine, when }, line, owner, reader));
    } else if (when) {
      const variant = addVariant(character, when, line, reader);
      carryOn = (more) => void (variant.text = reader.continued(variant.text, more));
    } else {
      carryOn(line);
    }
  }

  character.actions = withinLimit(character.actions, reader);
  // There is always a way to get something back from a thief.
  if (kind === "thief" && character.trade === undefined) character.fighter ??= FIGHTER;
  place(character, rooms);
  return character;
}

/** A chaser with no route guards its room. Anyone else with none simply stays there. */
function place(character: Character, rooms: Room[]): void {
  const room = rooms[character.room];
  if (character.kind === "chaser" && room) character.patrol ??= newPatrol();

  const { patrol } = character;
  if (patrol?.route.length === 0 && room) patrol.route = [room.id];
  if (patrol?.route.length === 0) character.patrol = undefined;
  if (!character.patrol) room?.characters.push(character.id);
}

function readField(character: Character, field: Field, line: Line, reader: Reader): boolean {
  const { name, value } = field;
  const figure = FIGURES.get(name);
  const number = numberOf(value);
  const item = () => reader.find("item", value, line, "this line was skipped");

  if (name === "currentroom" || name === "room" || name === "location") {
    character.room = reader.find("room", value, line, "this line was skipped") ?? NOWHERE;
  } else if (figure && number !== undefined) {
    character.fighter = { ...FIGHTER, ...character.fighter, [figure]: Math.max(0, number) };
  } else if (name === "lookingfor") character.wants = item();
  else if (name === "reward") character.reward = item();
  else if (name === "trade") character.trade = item();
  else if (name === "afterwards") character.afterwards = reader.text(value, line);
  else if (number !== undefined) reader.skip(line, "a character");
  else return reader.living && readLivingField(character, field, line, reader);
  return true;
}

function readLivingField(
  character: Character,
  { name, value }: Field,
  line: Line,
  reader: Reader,
): boolean {
  if (name === "appears") character.appears = readCondition(value, line, reader);
  else if (name === "shrug")
    character.shrugs = reader.added(character.shrugs, reader.text(value, line), line);
  else if (name === "holds") {
    for (const held of commaList(value)) {
      const item = reader.find("item", held, line, "it was left out");
      if (item !== undefined) character.holds = reader.added(character.holds, item, line);
    }
  } else return false;
  return true;
}
