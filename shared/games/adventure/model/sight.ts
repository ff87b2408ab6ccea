import { sumBy } from "../../../engine/numbers.ts";
import { holding, holds, whereIs } from "./facts.ts";
import { isMarked } from "./marks.ts";
import type { Cat, Standing, Standpoint } from "./state.ts";
import {
  entryOf,
  type Character,
  type Detail,
  type Exit,
  type Item,
  type ItemId,
  type Meter,
  type Power,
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

export const weightCarried = (at: Standpoint): number => sumBy(carried(at), ({ weight }) => weight);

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

const isAbout = (at: Standpoint, character: Character): boolean =>
  !standingOf(at, character).gone && holds(at, character.appears);

/** Those who stay in one place. */
export function residentsOf(at: Standpoint, room: RoomId): Character[] {
  return entryOf(at.world.rooms, room)
    .characters.map((id) => entryOf(at.world.characters, id))
    .filter((character) => isAbout(at, character));
}

export function patrolsAbout(at: Standpoint): Character[] {
  const { patrols, characters } = at.world;
  return patrols.map((id) => entryOf(characters, id)).filter((one) => isAbout(at, one));
}

export function charactersIn(at: Standpoint, room: RoomId): Character[] {
  return [...residentsOf(at, room), ...patrolsAbout(at).filter((one) => whereIs(at, one) === room)];
}

/** Whoever is after this cat. */
export function chaserOf(at: Standpoint): Character | undefined {
  return patrolsAbout(at).find(
    (one) => at.scene.cats[standingOf(at, one).chasing?.seat ?? -1] === at.cat,
  );
}

export const hasPower = ({ world, cat }: Standpoint, power: Power): boolean =>
  cat.carrying.some((id) => world.items[id]?.power === power);

/** Of several details with one name, the first that holds. */
export function detailsInSight(at: Standpoint): Detail[] {
  const details = isDark(at) ? [] : holding(at, roomOf(at).details);
  const changed = details.filter(({ when }) => when);
  return details.filter(
    (detail) => (changed.find(({ name }) => name === detail.name) ?? detail) === detail,
  );
}

export function coverHere(at: Standpoint): Detail | undefined {
  const { cover } = roomOf(at);
  return cover && holds(at, cover.when) ? cover : undefined;
}

export function charactersInSight(at: Standpoint): Character[] {
  return isDark(at) ? [] : charactersIn(at, at.cat.room);
}

/** One that stays there. A killer on patrol is a chaser whose catch is death. */
export function killerIn(at: Standpoint, room: RoomId): Character | undefined {
  for (const id of entryOf(at.world.rooms, room).characters) {
    const character = entryOf(at.world.characters, id);
    if (character.kind === "killer" && isAbout(at, character)) return character;
  }
  return undefined;
}

export function companions({ scene, cat }: Standpoint): Cat[] {
  return scene.cats.filter((other) => other !== cat && !other.dead && other.room === cat.room);
}

export function isLocked(at: Standpoint, { id, lock }: Exit): boolean {
  if (!lock || at.scene.unlocked.includes(id)) return false;
  return !(lock.leap && hasPower(at, "leap")) && !(lock.when && holds(at, lock.when));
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
