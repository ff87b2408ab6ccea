import { mapOf, type WorldMap } from "./map.ts";
import * as sight from "./sight.ts";
import type { Standpoint } from "./state.ts";
import { entryOf } from "../world/model.ts";

/** The part of a view that changes with the room. */
export interface Surroundings {
  room: string;
  dark: boolean;
  safe: boolean;
  exits: { direction: string; to: string | null; locked: boolean }[];
  things: string[];
  characters: string[];
  map: WorldMap;
}

export function surroundingsOf(at: Standpoint): Surroundings {
  const room = sight.roomOf(at);
  const dark = sight.isDark(at);
  return {
    room: dark && !sight.hasSeen(at, room.id) ? "Darkness" : room.name,
    dark,
    safe: room.safe && !dark,
    exits: sight.exitsInSight(at).map((exit) => ({
      direction: exit.direction,
      to: sight.hasSeen(at, exit.to) ? entryOf(at.world.rooms, exit.to).name : null,
      locked: sight.isLocked(at, exit),
    })),
    things: sight.itemsInSight(at).map(({ name }) => name),
    characters: sight.charactersInSight(at).map(({ name }) => name),
    map: mapOf(at),
  };
}
