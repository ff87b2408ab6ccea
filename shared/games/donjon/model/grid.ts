import type { Facing, Maze, Tile } from "./state.ts";

export interface Point {
  x: number;
  y: number;
}

type Grid = Pick<Maze, "size">;

export const FACINGS: Facing[] = [0, 1, 2, 3];

export const pointOf = ({ size }: Grid, tile: Tile): Point => ({
  x: tile % size,
  y: Math.floor(tile / size),
});

/** Every maze has a wall all round it, so no step from a floor tile leaves the grid. */
export const stepFrom = ({ size }: Grid, tile: Tile, facing: Facing): Tile =>
  tile + ([-size, 1, size, -1][facing] ?? 0);

export const turned = (facing: Facing, quarters: number): Facing =>
  FACINGS[(facing + quarters + 4) % 4] ?? facing;

/** The steps from one tile to each that can be reached, nearest first. */
export function distancesFrom(
  grid: Grid,
  from: Tile,
  isOpen: (tile: Tile) => boolean,
): Map<Tile, number> {
  const distances = new Map([[from, 0]]);
  for (const [tile, distance] of distances) {
    for (const facing of FACINGS) {
      const next = stepFrom(grid, tile, facing);
      if (!distances.has(next) && isOpen(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}
