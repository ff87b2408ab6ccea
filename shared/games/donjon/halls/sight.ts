import { TORCH_REACH } from "../content/numbers.ts";
import type { Floor, Tile } from "../model/state.ts";
import { pointOf } from "../model/grid.ts";

const SPAN = Array.from({ length: 2 * TORCH_REACH + 1 }, (_step, at) => at - TORCH_REACH);
const AROUND = [-1, 0, 1];

/** Marks what the torch shows from here: the floor in a clear line, and the walls that touch it. */
export function lookAround(floor: Floor): void {
  const { size, tiles, at } = floor;
  if (floor.seen[at] === "2") return;
  const seen = Array.from(floor.seen);
  const { x, y } = pointOf(floor, at);

  for (const south of SPAN) {
    for (const east of SPAN) {
      const inside = [x + east, y + south].every((place) => place > 0 && place < size - 1);
      if (!inside || !isInClearLine(floor, east, south)) continue;

      const tile = at + south * size + east;
      const walls = AROUND.flatMap((dy) => AROUND.map((dx) => tile + dy * size + dx));
      // The mouth of a side passage shows as a gap between the walls.
      const isShown = (one: Tile) =>
        tiles[one] === "#" || [0, 1, size].includes(Math.abs(one - tile));
      for (const one of walls) if (seen[one] === "0" && isShown(one)) seen[one] = "1";
    }
  }
  seen[at] = "2";
  floor.seen = seen.join("");
}

function isInClearLine({ size, tiles, at }: Floor, east: number, south: number): boolean {
  const steps = 2 * Math.max(Math.abs(east), Math.abs(south));
  const isOpen = (dx: number, dy: number) => tiles[at + dy * size + dx] === ".";

  for (let step = 1; step <= steps; step++) {
    const [dx, dy] = [(east * step) / steps, (south * step) / steps];
    // A line along the edge between two tiles is clear if either is.
    const [left, right, top, bottom] = [
      Math.ceil(dx - 0.5),
      Math.floor(dx + 0.5),
      Math.ceil(dy - 0.5),
      Math.floor(dy + 0.5),
    ];
    const corner = left !== right && top !== bottom;
    const open = [
      isOpen(left, top),
      isOpen(right, top),
      isOpen(left, bottom),
      isOpen(right, bottom),
    ].filter(Boolean);
    if (open.length < (corner ? 3 : 1)) return false;
  }
  return true;
}
