import { listed } from "../../../text/english.ts";
import { distancesFrom, FACINGS, pointOf, stepFrom } from "../model/grid.ts";
import type { Run } from "../model/run.ts";
import type { Floor, Tile } from "../model/state.ts";
import { HEADINGS } from "../protocol/session.ts";

/** The most turnings that are put into words. The map has the rest. */
const LEGS = 4;

/** The tiles from the party's to the goal, by the shortest way that keeps clear of the champion. */
export function pathTo(floor: Floor, goal: Tile): Tile[] {
  const left = distancesFrom(floor, goal, isWalkable(floor));
  const path = [floor.at];
  for (let steps = left.get(floor.at) ?? 0; steps > 0; steps--) {
    const next = around(floor, path.at(-1) ?? goal).find((tile) => left.get(tile) === steps - 1);
    path.push(next ?? goal);
  }
  return path;
}

/** "north 4, east 2, then south 1". */
export function inWords(floor: Floor, path: Tile[]): string {
  const legs: { heading: string; steps: number }[] = [];
  for (const [index, tile] of path.slice(1).entries()) {
    const heading = HEADINGS[around(floor, path[index] ?? tile).indexOf(tile)] ?? "";
    const leg = legs.at(-1);
    if (leg?.heading === heading) leg.steps += 1;
    else legs.push({ heading, steps: 1 });
  }
  const told = legs.slice(0, LEGS).map(({ heading, steps }) => `${heading} ${steps}`);
  if (legs.length > LEGS) told.push("on from there");
  return listed(told, "then").replace(" then", ", then") || "right where you stand";
}

export function nearestGold(floor: Floor): Tile | undefined {
  const tiles = distancesFrom(floor, floor.at, isWalkable(floor)).keys();
  return [...tiles].find((tile) => floor.gold.includes(tile));
}

/** The unseen dead end that looks nearest to the stairs. */
export function likelyDeadEnd(floor: Floor): Tile | undefined {
  const stairs = pointOf(floor, floor.stairs);
  const gap = (tile: Tile) => {
    const { x, y } = pointOf(floor, tile);
    return Math.hypot(x - stairs.x, y - stairs.y);
  };
  const isOpen = isWalkable(floor);
  return [...distancesFrom(floor, floor.at, (tile) => isOpen(tile) && tile !== floor.stairs).keys()]
    .filter((tile) => floor.seen[tile] === "0" && around(floor, tile).filter(isOpen).length === 1)
    .sort((one, other) => gap(one) - gap(other))[0];
}

export function markOnMap(floor: Floor, tiles: Tile[]): void {
  floor.seen = Array.from(floor.seen, (sign, tile) =>
    sign === "0" && tiles.includes(tile) ? "1" : sign,
  ).join("");
}

/** A trail is rubbed out behind the party, and a false one is found out at its end. */
export function followTrail(run: Run): void {
  const { floor } = run.state;
  const { trail } = floor;
  const reached = trail?.tiles.indexOf(floor.at) ?? -1;
  if (!trail || reached < 0) return;
  trail.tiles = trail.tiles.slice(reached);
  if (trail.tiles.length > 1) return;
  floor.trail = undefined;
  if (trail.liar) run.tell(`A dead end. ${trail.liar} was lying.`, "failure");
}

const around = (floor: Floor, tile: Tile): Tile[] =>
  FACINGS.map((facing) => stepFrom(floor, tile, facing));

const isWalkable =
  ({ tiles, champion, lair }: Floor) =>
  (tile: Tile): boolean =>
    tiles[tile] === "." && !(champion && tile === lair);
