import { DIRECTIONS, type Step } from "../language/directions.ts";
import { entryOf, type Place, type Room, type RoomId } from "./model.ts";

const ODD_STEP: Step = [1, 1, 0];
const FARTHEST_NUDGE = 4;

/** Gives every room a cell of its own, as near as may be to where its exits say it is. */
export function layOut(rooms: Room[]): void {
  const places: Place[] = [];
  const taken = new Set<string>();
  let east = -2;

  function settle(room: RoomId, wanted: Place, [dx, dy]: Step): void {
    const [stepX, stepY] = dx === 0 && dy === 0 ? [1, 0] : [dx, dy];
    const nudged = Array.from({ length: FARTHEST_NUDGE + 1 }, (_cell, far) => ({
      ...wanted,
      x: wanted.x + far * stepX,
      y: wanted.y + far * stepY,
    }));
    const place = nudged.find((cell) => !taken.has(cellKey(cell))) ?? { ...wanted, x: east + 1 };
    places[room] = entryOf(rooms, room).place = place;
    taken.add(cellKey(place));
    east = Math.max(east, place.x);
  }

  for (const root of rooms) {
    if (places[root.id]) continue;
    settle(root.id, { x: east + 2, y: 0, level: 0 }, ODD_STEP);

    const queue = [root];
    for (const room of queue) {
      const { x, y, level } = entryOf(places, room.id);
      for (const { direction, to } of room.exits) {
        if (places[to]) continue;
        const step = DIRECTIONS.get(direction)?.step ?? ODD_STEP;
        settle(to, { x: x + step[0], y: y + step[1], level: level + step[2] }, step);
        queue.push(entryOf(rooms, to));
      }
    }
  }
}

const cellKey = ({ x, y, level }: Place): string => `${x},${y},${level}`;
