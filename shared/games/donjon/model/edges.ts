import type { Edge, Edges } from "../content/edges.ts";
import { KNACK_IDS, knackOf, type KnackId } from "../content/knacks.ts";
import { THING_IDS, thingOf, type ThingId } from "../content/things.ts";
import type { DonjonState } from "./state.ts";

const KNACKS = byEdge<KnackId>(KNACK_IDS, (id) => knackOf(id).edges);
const GEAR = byEdge<ThingId>(THING_IDS, (id) => thingOf(id).edges ?? {});

/** How much of one edge the party has, from its knacks and its gear. */
export function edge({ boons, pack }: DonjonState, name: Edge): number {
  let sum = 0;
  for (const { id, size } of KNACKS.get(name) ?? []) if (boons.knacks.includes(id)) sum += size;
  for (const { id, size } of GEAR.get(name) ?? []) sum += (pack[id] ?? 0) * size;
  return sum;
}

/** For each edge, what gives it, and how much. */
function byEdge<Id>(ids: Id[], edgesOf: (id: Id) => Edges) {
  const givers = new Map<string, { id: Id; size: number }[]>();
  for (const id of ids)
    for (const [name, size] of Object.entries(edgesOf(id)))
      givers.set(name, [...(givers.get(name) ?? []), { id, size }]);
  return givers;
}
