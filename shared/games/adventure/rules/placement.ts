import { MOST_IN_A_PLACE } from "../content/limits.ts";
import { contentsOf } from "../model/sight.ts";
import type { Standing, Standpoint } from "../model/state.ts";
import type { Character, ItemId, RoomId } from "../world/model.ts";

export function putDown(
  at: Standpoint,
  items: ItemId | ItemId[],
  room: RoomId = at.cat.room,
): void {
  at.scene.contents[room] = contentsOf(at, room).concat(items).slice(0, MOST_IN_A_PLACE);
}

export function pocket({ scene, cat }: Standpoint, item: ItemId): void {
  cat.carrying = [...cat.carrying, item].slice(0, MOST_IN_A_PLACE);
  if (!scene.held.includes(item)) scene.held.push(item);
}

export function liftFromFloor(at: Standpoint, item: ItemId, room = at.cat.room): void {
  at.scene.contents[room] = withoutOne(contentsOf(at, room), item);
}

export function letGo({ cat }: Standpoint, item: ItemId): void {
  cat.carrying = withoutOne(cat.carrying, item);
}

/** Takes an item out of the world, from the cat if it has one and else from the floor. */
export function remove(at: Standpoint, item: ItemId): void {
  if (at.cat.carrying.includes(item)) letGo(at, item);
  else liftFromFloor(at, item);
}

export function changeStanding({ scene }: Standpoint, { id }: Character, change: Standing): void {
  scene.folk[id] = { ...scene.folk[id], ...change };
}

function withoutOne(items: ItemId[], item: ItemId): ItemId[] {
  const index = items.indexOf(item);
  return index < 0 ? [...items] : items.toSpliced(index, 1);
}
