import type { Edge } from "../content/edges.ts";
import { knackOf } from "../content/knacks.ts";
import { THING_IDS, thingOf } from "../content/things.ts";
import type { DonjonState } from "./state.ts";

const GEAR = THING_IDS.filter((id) => thingOf(id).edges);

/** How much of one edge the party has, from its knacks and its gear. */
export function edge({ boons, pack }: DonjonState, name: Edge): number {
  let sum = 0;
  for (const id of boons.knacks) sum += knackOf(id).edges[name] ?? 0;
  for (const id of GEAR) sum += (pack[id] ?? 0) * (thingOf(id).edges?.[name] ?? 0);
  return sum;
}
