import { pick, shuffled, type Dice } from "../../../engine/dice.ts";
import { CHAMPION_EVERY } from "../content/numbers.ts";
import type { Maze, Tile } from "../model/state.ts";
import { distancesFrom, FACINGS, stepFrom } from "../model/grid.ts";

const SIZES = { first: 9, largest: 19 };
const FIRST_HALL_FLOOR = 3;
const FIRST_GREAT_HALL_FLOOR = 8;

interface Digging {
  size: number;
  open: Set<Tile>;
  dice: Dice;
}

/** Corridors run between the tiles whose x and y are both odd. */
export function digMaze(depth: number, dice: Dice): Maze {
  const size = Math.min(SIZES.largest, SIZES.first + 2 * Math.floor(depth / 2));
  const digging = { size, open: new Set<Tile>(), dice };
  const start = pick([1, size - 2], dice) * size + pick([1, size - 2], dice);

  burrow(digging, start);
  for (let count = 0; count < depth && count < size / 2; count++) breakThrough(digging);

  const halls = depth < FIRST_HALL_FLOOR ? 0 : Math.min(4, Math.floor(depth / FIRST_HALL_FLOOR));
  const reachOf = (count: number) => (depth >= FIRST_GREAT_HALL_FLOOR && count % 2 === 0 ? 2 : 1);
  const [heart] = Array.from({ length: halls }, (_hall, count) => hollow(digging, reachOf(count)));
  const lair = depth % CHAMPION_EVERY === 0 ? heart : undefined;

  const distances = [...distancesFrom(digging, start, (tile) => digging.open.has(tile)).keys()];
  const stairs = distances.at(-1) ?? start;
  if (lair === stairs) return digMaze(depth, dice);

  const spare = distances.slice(2).filter((tile) => tile !== stairs && tile !== lair);
  const gold = Array.from({ length: Math.floor(size / 3) }, () => pick(spare, dice));
  const tiles = Array.from({ length: size * size }, (_sign, tile) =>
    digging.open.has(tile) ? "." : "#",
  );
  return { size, tiles: tiles.join(""), start, stairs, lair, gold: [...new Set(gold)] };
}

/**
 * From each tile, dig towards every undug neighbour in a random order, and do the
 * same from there. Every tile is reached, by exactly one way.
 */
function burrow(digging: Digging, tile: Tile): void {
  digging.open.add(tile);
  for (const facing of shuffled(FACINGS, digging.dice)) {
    const wall = stepFrom(digging, tile, facing);
    const beyond = stepFrom(digging, wall, facing);
    if (isEdge(digging, wall) || digging.open.has(beyond)) continue;
    digging.open.add(wall);
    burrow(digging, beyond);
  }
}

function isEdge({ size }: Digging, tile: Tile): boolean {
  return [tile % size, Math.floor(tile / size)].some((at) => at === 0 || at === size - 1);
}

/** Opens one wall between two corridors, which makes a loop. */
function breakThrough({ size, open, dice }: Digging): void {
  const cells = (size - 1) / 2;
  const [odd, even] = [2 * dice.roll(cells) - 1, 2 * dice.roll(cells - 1)];
  open.add(dice.roll(2) === 1 ? odd * size + even : even * size + odd);
}

/** Hollows out a square hall clear of the corners, where the party comes in, and gives its heart. */
function hollow({ size, open, dice }: Digging, reach: number): Tile {
  const places = (size - 2 * reach - 5) / 2;
  const middle = () => 2 * dice.roll(Math.max(1, places)) + 1 + reach;
  const heart = middle() * size + middle();

  for (let south = -reach; south <= reach; south++) {
    for (let east = -reach; east <= reach; east++) open.add(heart + south * size + east);
  }
  return heart;
}
