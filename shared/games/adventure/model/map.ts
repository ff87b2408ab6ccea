import type { MapRoom } from "../protocol/worlds.ts";
import { hasSeen, isLocked } from "./sight.ts";
import type { Standpoint } from "./state.ts";
import { entryOf, type Exit, type Room, type World } from "../world/model.ts";

export interface WorldMap {
  rooms: MapRoom[];
}

/** A map holds the nearest rooms only, so that a move costs the same in a world of any size. */
const MOST_ROOMS = 40;
const MOST_EXITS = 200;

/** The rooms that this cat has seen on its present level. */
export function mapOf(at: Standpoint): WorldMap {
  const { world, cat } = at;
  const { level } = entryOf(world.rooms, cat.room).place;

  const isNear = (id: number) => hasSeen(at, id) && world.rooms[id]?.place.level === level;
  const near = new Set([cat.room, ...[cat.cameFrom ?? cat.room].filter(isNear)]);
  for (const id of near) {
    if (near.size >= MOST_ROOMS) break;
    for (const { to } of entryOf(world.rooms, id).exits) if (isNear(to)) near.add(to);
  }

  let exits = 0;
  const fitting = [...near].filter(
    (id) => (exits += entryOf(world.rooms, id).exits.length) <= MOST_EXITS,
  );
  const rooms = fitting.map((id) => {
    const room = entryOf(world.rooms, id);
    const known = hasSeen(at, id)
      ? room
      : { ...room, name: "Darkness", exits: [], safe: false, high: false, cover: undefined };
    const seen = (exit: Exit) => hasSeen(at, exit.to) || exit.to === cat.room;
    const drawn = drawRoom(known, seen, (exit) => isLocked(at, exit));
    return id === cat.room ? { ...drawn, here: true } : drawn;
  });
  return { rooms };
}

/** For its author: every level, with nothing hidden. */
export function wholeMap(world: World, most: number): MapRoom[] {
  const locked = (exit: Exit) => exit.lock !== undefined;
  const movers = world.patrols.map((id) => entryOf(world.characters, id));
  return world.rooms.slice(0, most).map((room) => {
    const patrols = movers
      .filter(({ patrol }) => patrol?.route.includes(room.id))
      .map(({ name }) => name);
    return { ...drawRoom(room, () => true, locked), ...(patrols.length > 0 && { patrols }) };
  });
}

type Test = (exit: Exit) => boolean;

function drawRoom(room: Room, seen: Test, locked: Test): MapRoom {
  const { id, name, safe, dark, high, cover } = room;
  const exits = room.exits.map((exit) => ({
    direction: exit.direction,
    ...(seen(exit) && { to: exit.to }),
    ...(locked(exit) && { locked: true }),
  }));
  const marks = {
    ...(safe && { safe }),
    ...(dark && { dark }),
    ...(high && { high }),
    ...(cover && { cover: true }),
  };
  return { id, name, ...room.place, ...marks, exits };
}
