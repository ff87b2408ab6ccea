import { ABILITIES, type Ability } from "../../../rules/abilities.ts";
import { highest } from "../../../engine/numbers.ts";
import { prospectsOf } from "../language/prospects.ts";
import { conditionsOf, type Figure, type Room } from "../language/room.ts";
import { FINALE } from "../language/vocabulary.ts";
import { roomAt, type Dungeon, type ExpeditionState, type Library } from "./state.ts";

/** What is true of a dungeon. The rumour tells it, and the preparations answer it. */
export interface Survey {
  rooms: Room[];
  /** The dungeon's theme, or failing that its commonest tag. */
  tag: string | undefined;
  /** Each trait with the number of rooms that test it, the most tested first. */
  tested: { trait: Ability; rooms: number }[];
  /** How many rooms ask about gold, or may take some. */
  tolls: number;
  /** The room that does the most harm, if any does harm. */
  worst: Room | undefined;
}

export function surveyOf(
  state: Pick<ExpeditionState, "dungeon" | "outcomes">,
  library: Library,
): Survey {
  const rooms = state.dungeon.rooms.map((_entry, index) => roomAt(state, library, index));
  const tested = ABILITIES.map((trait) => ({
    trait,
    rooms: rooms.filter((room) => tests(room, trait)).length,
  }));

  const counts = new Map<string, number>();
  for (const { tags } of rooms) for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  counts.delete(FINALE);
  const worst = worstRoom(state.dungeon);
  const [commonest] = highest([...counts.keys()], (tag) => counts.get(tag) ?? 0);

  return {
    rooms,
    tag: state.dungeon.tag ?? commonest,
    tested: tested.sort((one, other) => other.rooms - one.rooms),
    tolls: rooms.filter((room) => tests(room, "gold") || takesGold(room)).length,
    worst: (state.dungeon.rooms[worst]?.harm ?? 0) > 0 ? rooms[worst] : undefined,
  };
}

export function worstRoom({ rooms }: Dungeon): number {
  return highest([...rooms.keys()], (index) => rooms[index]?.harm ?? 0)[0] ?? 0;
}

const TESTED = new WeakMap<Room, Set<Figure>>();

/** Whether the room may roll it, or ask about it in any way, for a choice or for a resolution. */
function tests(room: Room, figure: Figure): boolean {
  const tested = TESTED.get(room) ?? testedBy(room);
  TESTED.set(room, tested);
  return tested.has(figure);
}

function testedBy(room: Room): Set<Figure> {
  // A condition matters even where it stops its own resolution from being told.
  const conditions = conditionsOf(room);
  return new Set([
    ...conditions.flatMap((one) => (one.test === "measure" ? [one.measure] : [])),
    ...[...prospectsOf(room).tried].flatMap(({ rolls }) => rolls.map(({ trait }) => trait)),
  ]);
}

const takesGold = (room: Room): boolean =>
  [...prospectsOf(room).tried].some(({ effects }) =>
    effects.some((one) => one.effect === "change" && one.measure === "gold" && one.by < 0),
  );
