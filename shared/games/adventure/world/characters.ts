import { FIGHTER } from "../content/numbers.ts";
import { readAction, verbLineOf, withinLimit } from "./actions.ts";
import type { Character, CharacterId, CharacterKind, Fighter, Room } from "./model.ts";
import { commaList, LONGEST_NAME, looseKey } from "./names.ts";
import { fieldOf, numberOf, type Entry, type Field, type Line } from "./outline.ts";
import { quoted, type Reader } from "./reader.ts";

const KINDS = new Map<string, CharacterKind>([
  ["autokiller", "killer"],
  ["itemstealer", "thief"],
  ["questgiver", "questGiver"],
  ["creature", "creature"],
]);
const FIGURES = new Map<string, keyof Fighter>([
  ["health", "health"],
  ["armour", "armour"],
  ["armor", "armour"],
  ["attack", "attackBonus"],
  ["damage", "damage"],
]);
const NOWHERE = -1;

export const kindOf = ([first]: Entry): CharacterKind | undefined =>
  KINDS.get(looseKey(first.text));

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
  const kind = kindOf(entry);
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
  for (const line of lines) {
    const field = fieldOf(line);
    const verbLine = verbLineOf(line);

    if (field?.name.endsWith("message")) {
      character.message = reader.text(field.value, line);
      carryOn = (more) =>
        void (character.message = reader.continued(character.message ?? "", more));
    } else if (field && readField(character, field, line, reader)) {
      continue;
    } else if (verbLine) {
      const owner = { among: "characters", id, name: character.name } as const;
      const action = readAction(verbLine, line, owner, reader);
      character.actions.push(action);
      carryOn = (more) => void (action.message = reader.continued(action.message, more));
    } else {
      carryOn(line);
    }
  }

  character.actions = withinLimit(character.actions, reader);
  // There is always a way to get something back from a thief.
  if (kind === "thief" && character.trade === undefined) character.fighter ??= FIGHTER;
  rooms[character.room]?.characters.push(id);
  return character;
}

function readField(character: Character, field: Field, line: Line, reader: Reader): boolean {
  const { name, value } = field;
  const figure = FIGURES.get(name);
  const number = numberOf(value);
  const item = () => reader.find("item", value, line, "this line was skipped");

  if (name === "currentroom" || name === "room" || name === "location") {
    character.room = reader.find("room", value, line, "nobody meets this character") ?? NOWHERE;
  } else if (figure && number !== undefined) {
    character.fighter = { ...FIGHTER, ...character.fighter, [figure]: Math.max(0, number) };
  } else if (name === "lookingfor") character.wants = item();
  else if (name === "reward") character.reward = item();
  else if (name === "trade") character.trade = item();
  else if (name === "afterwards") character.afterwards = reader.text(value, line);
  else if (number !== undefined) reader.skip(line, "a character");
  else return false;
  return true;
}
