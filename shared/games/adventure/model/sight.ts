import { isMarked } from "./marks.ts";
import type { Cat, Standing, Standpoint } from "./state.ts";
import {
  entryOf,
  type Character,
  type Exit,
  type Item,
  type ItemId,
  type Meter,
  type Room,
  type RoomId,
} from "../world/model.ts";

export const roomOf = ({ world, cat }: Standpoint): Room => entryOf(world.rooms, cat.room);

export function contentsOf({ world, scene }: Standpoint, room: RoomId): ItemId[] {
  return scene.contents[room] ?? entryOf(world.rooms, room).contents;
}

export function itemsOf({ world }: Standpoint, ids: ItemId[]): Item[] {
  return ids.map((id) => entryOf(world.items, id));
}

export const carried = (at: Standpoint): Item[] => itemsOf(at, at.cat.carrying);

export const weightCarried = (at: Standpoint): number =>
  carried(at).reduce((sum, { weight }) => sum + weight, 0);

/** A light that lies here, or that any cat here carries, lights the room for all. */
export function isDark(at: Standpoint): boolean {
  if (!roomOf(at).dark) return false;
  const cats = [at.cat, ...companions(at)];
  const near = [contentsOf(at, at.cat.room), ...cats.map(({ carrying }) => carrying)];
  return !at.scene.lit.some((light) => near.some((items) => items.includes(light)));
}

export function itemsInSight(at: Standpoint): Item[] {
  return isDark(at) ? [] : itemsOf(at, contentsOf(at, at.cat.room));
}

/** In the dark, a cat can still find by its smell whatever a cat has carried. */
export function itemsInReach(at: Standpoint): Item[] {
  const lying = contentsOf(at, at.cat.room);
  return itemsOf(at, isDark(at) ? lying.filter((item) => at.scene.held.includes(item)) : lying);
}

export const standingOf = ({ scene }: Standpoint, { id }: Character): Standing =>
  scene.folk[id] ?? {};

export function charactersIn(at: Standpoint, room: RoomId): Character[] {
  return entryOf(at.world.rooms, room)
    .characters.map((id) => entryOf(at.world.characters, id))
    .filter((character) => !standingOf(at, character).gone);
}

export function charactersInSight(at: Standpoint): Character[] {
  return isDark(at) ? [] : charactersIn(at, at.cat.room);
}

export function killerIn(at: Standpoint, room: RoomId): Character | undefined {
  for (const id of entryOf(at.world.rooms, room).characters) {
    const character = entryOf(at.world.characters, id);
    if (character.kind === "killer" && !standingOf(at, character).gone) return character;
  }
  return undefined;
}

export function companions({ scene, cat }: Standpoint): Cat[] {
  return scene.cats.filter((other) => other !== cat && !other.dead && other.room === cat.room);
}

export function isLocked({ scene }: Standpoint, exit: Exit): boolean {
  return exit.lock !== undefined && !scene.unlocked.includes(exit.id);
}

export const hasSeen = ({ cat }: Standpoint, room: RoomId): boolean => isMarked(cat.seen, room);

/** In the dark, a cat knows only the ways to rooms where it has been. */
export function exitsInSight(at: Standpoint): Exit[] {
  const { exits } = roomOf(at);
  return isDark(at) ? exits.filter(({ to }) => hasSeen(at, to)) : exits;
}

/** How many whole thirds of a meter are full. A cat is warned at one, and again at two. */
export function thirdsOf({ cat, world }: Standpoint, meter: Meter): number {
  return Math.floor((3 * cat[meter]) / world.limits[meter]);
}
