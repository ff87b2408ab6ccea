import { sumBy } from "../../engine/numbers.ts";
import type { Solution, WorldCheck, WorldRemark } from "./protocol/worlds.ts";
import { wholeMap } from "./model/map.ts";
import { solve } from "./solver/solve.ts";
import { loadWorld } from "./world/load.ts";
import type { World } from "./world/model.ts";

const ROOMS_MAPPED = 300;

type Report = WorldCheck | { problems: WorldRemark[] };

/** All that an author is told about a file: what loaded, what did not, and whether it can be won. */
export const reportOn = (source: string): Report => report(source, solve);

export const unsolvedReportOn = (source: string): Report =>
  report(source, () => ({ status: "unknown", pending: true }));

function report(source: string, solutionOf: (world: World) => Solution): Report {
  const loaded = loadWorld(source);
  if ("problems" in loaded) return loaded;

  const { world, warnings } = loaded;
  return {
    title: world.title,
    rooms: world.rooms.length,
    items: world.items.length,
    exits: sumBy(world.rooms, ({ exits }) => exits.length),
    warnings,
    solution: solutionOf(world),
    map: wholeMap(world, ROOMS_MAPPED),
  };
}
