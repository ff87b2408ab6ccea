import { usesLeft } from "../model/figures.ts";
import { distancesFrom, FACINGS, pointOf, stepFrom, turned } from "../model/grid.ts";
import { knows } from "../fight/skills.ts";
import {
  heroesOf,
  isStanding,
  standing,
  type DonjonState,
  type Floor,
  type Tile,
} from "../model/state.ts";

const GOLD_DETOUR = 4;
const MOST_CAMPS = 6;

/** Camps when it should; else heads for near gold, the champion, then the stairs. It knows only what it has seen. */
export function explore(state: DonjonState): string {
  const { floor } = state;
  const goal = floor.champion && floor.lair ? floor.lair : floor.stairs;
  if (floor.at === goal) return "stairs";

  const isKnown = (tile: Tile) => floor.seen[tile] !== "0" && floor.tiles[tile] === ".";
  const isOpen = (tile: Tile) => isKnown(tile) && (tile !== floor.stairs || tile === goal);
  const distances = distancesFrom(floor, floor.at, isOpen);
  if (needsCamp(state, floor.champion !== undefined && distances.get(goal) === 1)) return "camp";

  const gold = floor.gold.find((tile) => (distances.get(tile) ?? Infinity) <= GOLD_DETOUR);
  const end = gold ?? (distances.has(goal) ? goal : likeliestWay(floor, distances, goal));
  const left = distancesFrom(floor, end, (tile) => distances.has(tile));
  const way = FACINGS.find(
    (facing) => left.get(stepFrom(floor, floor.at, facing)) === (left.get(floor.at) ?? 0) - 1,
  );

  if (way === floor.facing) return "forward";
  return way === turned(floor.facing, -1) ? "left" : "right";
}

/** The tile at the edge of the map that is best placed between here and the goal. */
function likeliestWay(floor: Floor, distances: Map<Tile, number>, goal: Tile): Tile {
  const { x, y } = pointOf(floor, goal);
  let best = { tile: floor.at, cost: Infinity };

  for (const [tile, distance] of distances) {
    if (!FACINGS.some((facing) => floor.seen[stepFrom(floor, tile, facing)] === "0")) continue;
    const point = pointOf(floor, tile);
    const cost = distance + 2 * (Math.abs(point.x - x) + Math.abs(point.y - y));
    if (cost < best.cost) best = { tile, cost };
  }
  return best.tile;
}

function needsCamp(state: DonjonState, beforeChampion: boolean): boolean {
  const heroes = heroesOf(state).filter(isStanding);
  const healthOf = ({ hp, maxHp }: { hp: number; maxHp: number }) => hp / maxHp;
  const lowest = Math.min(...heroes.map(healthOf));
  const mean =
    standing(state).reduce((sum, member) => sum + healthOf(member), 0) / standing(state).length;

  if (state.party.some(({ dead }) => dead) && heroes.some((hero) => knows(hero, "revivify")))
    return true;
  if (state.floor.camps >= MOST_CAMPS) return false;
  if (beforeChampion) return mean < 0.8 || heroes.some((hero) => usesLeft(state, hero) < 2);
  return lowest < 0.4 || mean < 0.6;
}
