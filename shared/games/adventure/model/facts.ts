import type { Character, Condition, Described, Fact, RoomId, Variant } from "../world/model.ts";
import { isMarked } from "./marks.ts";
import type { Standpoint } from "./state.ts";

export const holds = (at: Standpoint, when: Condition | undefined): boolean =>
  when?.every((fact) => isSo(at, fact) !== Boolean(fact.not)) ?? true;

function isSo(at: Standpoint, { is, id }: Fact): boolean {
  const { world, scene, cat } = at;
  const hasFriendIn = (room: RoomId) =>
    scene.cats.some((other) => other !== cat && !other.dead && other.room === room);

  switch (is) {
    case "mark":
      return isMarked(scene.marks ?? [], id);
    case "carrying":
      return cat.carrying.includes(id);
    case "seen":
      return scene.cats.some(({ seen }) => isMarked(seen, id));
    case "in":
      return cat.room === id;
    case "friend in":
      return hasFriendIn(id);
    case "together":
      return hasFriendIn(cat.room);
    case "near": {
      const character = world.characters[id];
      if (!character || scene.folk[id]?.gone) return false;
      if (character.patrol) return whereIs(at, character) === cat.room;
      return world.rooms[cat.room]?.characters.includes(id) ?? false;
    }
    case "gone":
      return Boolean(scene.folk[id]?.gone);
    case "content":
      return Boolean(scene.folk[id]?.settled);
    case "busy":
      return Boolean(scene.folk[id]?.busy);
    case "robbed by":
      return scene.folk[id]?.loot !== undefined;
    case "never":
      return false;
  }
}

/** A patrol's place is worked out from its own standing, so it costs the same in a world of any size. */
export function whereIs({ scene }: Standpoint, { id, patrol, room }: Character): RoomId {
  const { at, step = 0 } = scene.folk[id] ?? {};
  return at ?? (patrol && patrol.route[Math.floor(step / patrol.pace)]) ?? room;
}

export const holding = <Line extends Pick<Variant, "when">>(
  at: Standpoint,
  lines: Line[] = [],
): Line[] => lines.filter(({ when }) => holds(at, when));

export const variantOf = (at: Standpoint, { variants }: Described): string | undefined =>
  variants?.find(({ when }) => holds(at, when))?.text;

export const descriptionOf = (at: Standpoint, thing: Described): string =>
  variantOf(at, thing) ?? thing.description;
