import { LONGEST_LIST } from "../content/limits.ts";
import { mapOf } from "./map.ts";
import * as sight from "./sight.ts";
import type { Standpoint } from "./state.ts";
import { entryOf } from "../world/model.ts";

/** The part of a view that changes with the room. */
export function surroundingsOf(at: Standpoint) {
  const room = sight.roomOf(at);
  const dark = sight.isDark(at);
  const chaser = sight.chaserOf(at);
  return {
    room: placeName(at),
    dark,
    safe: room.safe && !dark,
    exits: sight.exitsInSight(at).map((exit) => ({
      direction: exit.direction,
      to: sight.hasSeen(at, exit.to) ? entryOf(at.world.rooms, exit.to).name : null,
      locked: sight.isLocked(at, exit),
    })),
    things: namesOf(sight.itemsInSight(at)),
    characters: namesOf(sight.charactersInSight(at)),
    map: mapOf(at),
    ...(at.cat.hidden && { hidden: true }),
    ...(chaser && { chasedBy: chaser.name }),
  };
}

/** What the cat would call the room that it is in. */
export function placeName(at: Standpoint): string {
  const room = sight.roomOf(at);
  return sight.isDark(at) && !sight.hasSeen(at, room.id) ? "Darkness" : room.name;
}

/** As many of their names as one of a view's lists has room for. */
export function namesOf(things: { name: string }[]): string[] {
  const names: string[] = [];
  let length = 0;
  for (const { name } of things) {
    if ((length += name.length) > LONGEST_LIST) break;
    names.push(name);
  }
  return names;
}
