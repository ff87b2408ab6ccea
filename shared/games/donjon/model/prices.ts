import { PLACES, THING_RULES } from "../content/numbers.ts";
import { thingOf, type ThingId } from "../content/things.ts";
import { edge } from "./edges.ts";
import type { DonjonState } from "./state.ts";

/** What something that costs `price` on the first floor costs this party here. */
export function priceHere(state: DonjonState, price: number): number {
  const dearer = 1 + PLACES.dearerAFloor * (state.floor.depth - 1);
  return Math.round(price * dearer * (1 - edge(state, "discount") / 100));
}

export const heapsOfGold = ({ floor }: DonjonState, heaps: number): number =>
  heaps * (PLACES.heap.base + PLACES.heap.perFloor * floor.depth);

export const hasRoomFor = ({ pack }: DonjonState, id: ThingId): boolean =>
  (pack[id] ?? 0) < (thingOf(id).shelf === "gear" ? THING_RULES.mostGear : THING_RULES.most);
