import { ABILITIES, type Ability } from "../../../rules/abilities.ts";
import { highest } from "../interpreter/scene.ts";
import type { Room } from "../language/room.ts";
import { roomAt, type Dungeon, type ExpeditionState, type Library } from "./state.ts";

/** What is true of a dungeon. The rumour tells it, and the preparations answer it. */
export interface Survey {
  rooms: Room[];
  /** The dungeon's theme, or failing that its commonest tag. */
  tag: string | undefined;
  /** Each trait with the number of rooms that test it, the most tested first. */
  tested: { trait: Ability; rooms: number }[];
  /** How many rooms have a choice that needs gold. */
  tolls: number;
  /** The index of the room that does the most harm. */
  worst: number;
}

export function surveyOf(state: ExpeditionState, library: Library): Survey {
  const rooms = state.dungeon.rooms.map((_entry, index) => roomAt(state, library, index));
  const tested = ABILITIES.map((trait) => ({
    trait,
    rooms: rooms.filter((room) => tests(room, trait)).length,
  }));

  const counts = new Map<string, number>();
  for (const { tags } of rooms) for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  const [commonest] = highest([...counts.keys()], (tag) => counts.get(tag) ?? 0);

  return {
    rooms,
    tag: state.dungeon.tag ?? commonest,
    tested: tested.sort((one, other) => other.rooms - one.rooms),
    tolls: rooms.filter((room) => asksFor(room, "gold")).length,
    worst: worstRoom(state.dungeon),
  };
}

export function worstRoom({ rooms }: Dungeon): number {
  return highest([...rooms.keys()], (index) => rooms[index]?.harm ?? 0)[0] ?? 0;
}

function tests(room: Room, trait: Ability): boolean {
  return (
    asksFor(room, trait) ||
    room.resolutions.some(({ rolls }) => rolls.some((roll) => roll.trait === trait))
  );
}

function asksFor({ choices }: Room, measure: string): boolean {
  return choices
    .flatMap(({ conditions }) => conditions)
    .some(
      (need) =>
        need.test === "measure" &&
        need.measure === measure &&
        need.who === "self" &&
        need.range.min > 0 &&
        !need.not,
    );
}
