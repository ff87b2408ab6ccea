import { heapsOfGold } from "../model/prices.ts";
import type { Run } from "../model/run.ts";
import type { Tile } from "../model/state.ts";
import { pocket } from "../rules/fate.ts";
import { anyThing, gain } from "../rules/pack.ts";
import { spareTiles } from "./furnish.ts";
import { markOnMap } from "./trails.ts";

const HEAPS = 1.5;

/** Each floor has one, which nobody finds without being told. Gives its tile, unless it has been emptied. */
export function markCache({ state: { floor }, dice }: Run): Tile | undefined {
  if (floor.cache === undefined) {
    const taken = [floor.at, ...floor.places.map(({ tile }) => tile)];
    floor.cache = spareTiles(floor, dice).find((tile) => !taken.includes(tile));
    if (floor.cache !== undefined) floor.gold.push(floor.cache);
  }
  const cache = floor.gold.find((tile) => tile === floor.cache);
  if (cache !== undefined) markOnMap(floor, [cache]);
  return cache;
}

export function openCache(run: Run): void {
  const gold = pocket(run, heapsOfGold(run.state, HEAPS));
  run.tell(`Behind a loose stone, just as you were told, is a cache of ${gold} gold.`, "loot");
  gain(run, anyThing(run, "supply"), "With it is");
}
