import { isLocked, killerIn } from "./sight.ts";
import type { Standpoint } from "./state.ts";
import { entryOf, type Exit, type RoomId } from "../world/model.ts";

/** For each room that was reached, nearest first: the exit that led into it. */
export type Routes = Map<RoomId, Exit | undefined>;

/**
 * Breadth-first: look at every room one step away, then two steps, and so on. The
 * first way found into a room is a shortest one.
 */
export function routesFrom(at: Standpoint, mayEnter: (room: RoomId) => boolean, most: number) {
  const routes: Routes = new Map([[at.cat.room, undefined]]);
  const barred = new Set<RoomId>();

  for (const room of routes.keys()) {
    if (routes.size >= most) break;
    for (const exit of entryOf(at.world.rooms, room).exits) {
      if (routes.has(exit.to) || barred.has(exit.to)) continue;
      if (!mayEnter(exit.to)) barred.add(exit.to);
      else if (!isLocked(at, exit) && !isDeadly(at, exit.to, room)) routes.set(exit.to, exit);
    }
  }
  return routes;
}

export function wayTo(routes: Routes, room: RoomId): Exit[] {
  const way: Exit[] = [];
  for (let exit = routes.get(room); exit; exit = routes.get(exit.from)) way.push(exit);
  return way.reverse();
}

/** A killer is here, and the only way out, if there is one, is the way in. */
export function isDeadly(at: Standpoint, room: RoomId, from: RoomId | undefined): boolean {
  if (!killerIn(at, room)) return false;
  const { exits } = entryOf(at.world.rooms, room);
  return !exits.some((exit) => exit.to !== from && exit.to !== room && !isLocked(at, exit));
}
