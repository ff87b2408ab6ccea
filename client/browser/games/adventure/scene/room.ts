import type { Drawing } from "./shapes.ts";

export interface RoomPicture {
  /** The backdrop, then its props from back to front. */
  scenery: Drawing[];
  /** Where things and characters belong in this room, by name. Any others go on the floor. */
  spots: ReadonlyMap<string, Spot>;
}

export type Spot = readonly [x: number, y: number, scale?: number];

export const room = (scenery: Drawing[], spots: Record<string, Spot> = {}): RoomPicture => ({
  scenery,
  spots: new Map(Object.entries(spots)),
});
