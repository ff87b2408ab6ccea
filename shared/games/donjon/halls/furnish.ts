import { pick, shuffled, type Dice } from "../../../engine/dice.ts";
import { CHAMPION_EVERY, PLACES } from "../content/numbers.ts";
import type { Shelf } from "../content/outcomes.ts";
import {
  COMMON_PLACE_IDS,
  placeKindOf,
  setPieceOf,
  type PlaceId,
} from "../content/places/index.ts";
import { THING_IDS, thingOf, type ThingId } from "../content/things.ts";
import { distancesFrom, FACINGS, stepFrom } from "../model/grid.ts";
import type { Maze, Place, Tile } from "../model/state.ts";

/** How many things from each shelf a pedlar has. */
const STOCK: [Shelf, number][] = [
  ["gear", 2],
  ["supply", 2],
  ["keepsake", 1],
];

/** A floor's set piece, a pedlar on every other floor and on a champion's, and one or two more. They can be walked over. */
export function furnish(maze: Maze, depth: number, dice: Dice): Place[] {
  const count = Math.min(
    PLACES.most,
    PLACES.least + dice.roll(depth === 1 ? 1 : 3) - 1 + Number(depth > CHAMPION_EVERY),
  );
  const selling = COMMON_PLACE_IDS.filter((kind) => placeKindOf({ kind }).sells);
  const others = shuffled(
    COMMON_PLACE_IDS.filter((kind) => !selling.includes(kind)),
    dice,
  );
  const market = depth % 2 === 0 || depth % CHAMPION_EVERY === 0;
  const kinds: PlaceId[] = [setPieceOf(depth), ...(market ? selling : []), ...others];

  return spareTiles(maze, dice)
    .slice(0, count)
    .map((tile, index) => {
      const kind = kinds[index] ?? pick(others, dice);
      return {
        kind,
        tile,
        tried: [],
        ...(placeKindOf({ kind }).sells && { wares: waresOf(dice) }),
      };
    });
}

/** Those with nothing on them that can be reached without meeting the champion, with the dead ends first. */
export function spareTiles(maze: Maze, dice: Dice): Tile[] {
  const { tiles, start, stairs, lair, gold } = maze;
  const isOpen = (tile: Tile) => tiles[tile] === "." && tile !== lair && tile !== stairs;
  const exits = (tile: Tile) =>
    FACINGS.filter((facing) => tiles[stepFrom(maze, tile, facing)] === ".").length;
  const spare = [...distancesFrom(maze, start, isOpen)].flatMap(([tile, steps]) =>
    steps > 1 && !gold.includes(tile) ? [tile] : [],
  );
  const deadEnds = shuffled(
    spare.filter((tile) => exits(tile) === 1),
    dice,
  );
  const rest = spare.filter((tile) => exits(tile) > 1);
  const from = dice.roll(Math.max(1, rest.length));
  // Every fifth, so that they are spread out.
  const spaced = [...rest.slice(from), ...rest.slice(0, from)].filter((_tile, at) => at % 5 === 0);
  return [...deadEnds, ...spaced];
}

function waresOf(dice: Dice): ThingId[] {
  return STOCK.flatMap(([shelf, count]) =>
    shuffled(
      THING_IDS.filter((id) => thingOf(id).shelf === shelf),
      dice,
    ).slice(0, count),
  );
}
