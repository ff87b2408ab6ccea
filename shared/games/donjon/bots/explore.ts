import { maxBy, sumBy } from "../../../engine/numbers.ts";
import { usesLeft } from "../model/figures.ts";
import { distancesFrom, FACINGS, pointOf, stepFrom, turned } from "../model/grid.ts";
import { knows } from "../fight/skills.ts";
import { heroesOf, isStanding, standing } from "../model/queries.ts";
import type { DonjonState, Floor, Tile } from "../model/state.ts";

const GOLD_DETOUR = 4;
const MOST_CAMPS = 6;

/** The rest of the way that a bot has chosen on a floor, so that it need not search again at each step. */
const routes = new WeakMap<Floor, Tile[]>();

/**
 * Camps when it should; else heads for near gold, the champion, then the stairs. One that is `thorough` first
 * sees the whole floor, and visits every place and heap of gold. It knows only what it has seen.
 */
export function explore(state: DonjonState, thorough = false): string {
  const { floor } = state;
  const goal = floor.champion && floor.lair ? floor.lair : floor.stairs;
  const planned = routes.get(floor) ?? [];
  const rest = planned.slice(planned.indexOf(floor.at) + 1);
  const route = planned.includes(floor.at) && rest.length > 0 ? rest : plan(floor, goal, thorough);
  routes.set(floor, [floor.at, ...route]);

  const [next] = route;
  if (next === undefined) return "stairs";
  if (needsCamp(state, floor.champion !== undefined && next === goal)) return "camp";
  const way = FACINGS.find((facing) => stepFrom(floor, floor.at, facing) === next);
  if (way === floor.facing) return "forward";
  return way === turned(floor.facing, -1) ? "left" : "right";
}

/** Whether it stands on the stairs only because they were on its way. */
export const isPassing = ({ floor }: DonjonState): boolean =>
  (routes.get(floor)?.at(-1) ?? floor.at) !== floor.at;

function plan(floor: Floor, goal: Tile, thorough: boolean): Tile[] {
  const { seen, tiles, at, champion, lair } = floor;
  const isOpen = (tile: Tile) => seen[tile] !== "0" && tiles[tile] === ".";
  const distances = distancesFrom(
    floor,
    at,
    (tile) => isOpen(tile) && !(champion && tile === lair),
  );
  const isEdge = (tile: Tile) =>
    FACINGS.some((facing) => seen[stepFrom(floor, tile, facing)] === "0");
  const draws = ([tile, steps]: [Tile, number]) =>
    steps > 0 &&
    (floor.gold.includes(tile)
      ? thorough || steps <= GOLD_DETOUR
      : thorough &&
        (isEdge(tile) || (seen[tile] === "1" && floor.places.some((one) => one.tile === tile))));

  const beside = FACINGS.some((facing) => distances.has(stepFrom(floor, goal, facing)));
  const end =
    [...distances].find(draws)?.[0] ??
    (beside && isOpen(goal) ? goal : likeliestWay(floor, distances, goal, isEdge));
  const route: Tile[] = [];
  for (let tile = end; tile !== at;) {
    route.unshift(tile);
    const around = FACINGS.map((facing) => stepFrom(floor, tile, facing));
    const stepsTo = (one: Tile) => distances.get(one) ?? Infinity;
    tile = maxBy(around, (one) => -stepsTo(one));
  }
  return route;
}

/** The tile at the edge of the map that is best placed between here and the goal. */
function likeliestWay(
  floor: Floor,
  distances: Map<Tile, number>,
  goal: Tile,
  isEdge: (tile: Tile) => boolean,
): Tile {
  const { x, y } = pointOf(floor, goal);
  let best = { tile: floor.at, cost: Infinity };

  for (const [tile, distance] of distances) {
    if (distance === 0 || !isEdge(tile)) continue;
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
  const mean = sumBy(standing(state), (member) => healthOf(member)) / standing(state).length;

  if (state.party.some(({ dead }) => dead) && heroes.some((hero) => knows(hero, "revivify")))
    return true;
  if (state.floor.camps >= MOST_CAMPS) return false;
  if (beforeChampion) return mean < 0.8 || heroes.some((hero) => usesLeft(state, hero) < 2);
  return lowest < 0.4 || mean < 0.6;
}
