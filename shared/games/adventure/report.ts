import type { WorldCheck, WorldRemark } from "./protocol/worlds.ts";
import { wholeMap } from "./model/map.ts";
import { solve } from "./solver/solve.ts";
import { loadWorld } from "./world/load.ts";

const ROOMS_MAPPED = 300;

/** All that an author is told about a file: what loaded, what did not, and whether it can be won. */
export function reportOn(source: string): WorldCheck | { problems: WorldRemark[] } {
  const loaded = loadWorld(source);
  if ("problems" in loaded) return loaded;

  const { world, warnings } = loaded;
  return {
    title: world.title,
    rooms: world.rooms.length,
    items: world.items.length,
    exits: world.rooms.reduce((sum, { exits }) => sum + exits.length, 0),
    warnings,
    solution: solve(world),
    map: wholeMap(world, ROOMS_MAPPED),
  };
}
