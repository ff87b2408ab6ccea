// What a sensible bot thinks that things are worth, in heaps of gold.
import { sumBy } from "../../../engine/numbers.ts";
import { odds } from "../../../rules/d20.ts";
import type { Edge, Edges } from "../content/edges.ts";
import { knackOf } from "../content/knacks.ts";
import type { Outcome } from "../content/outcomes.ts";
import type { Consequence, PlaceOption } from "../content/places/place.ts";
import { thingOf, type ThingId } from "../content/things.ts";
import { knownWeakness } from "../model/champions.ts";
import { heapsOfGold, priceHere } from "../model/prices.ts";
import type { Boon, DonjonState, Gift } from "../model/state.ts";
import { attemptAt } from "../places/visit.ts";

/** For one point of each. Any other is worth little. */
const EDGES: Partial<Record<Edge, number>> = {
  armour: 6,
  attack: 5,
  damage: 2.5,
  health: 0.6,
  charisma: 2,
  charm: 0.1,
  initiative: 0.25,
  poisoning: 0.9,
  felling: 2,
  followThrough: 7,
  refund: 9,
  thorns: 3.5,
  byCompanion: 6,
  byGold: 8,
  encores: 3,
  safeCamps: 3,
  lastStands: 6,
  discount: 0.15,
  mercyHeals: 0.2,
  luck: 1,
};
const GIFTS: Record<Gift, number> = {
  damage: 2.5,
  health: 0.6,
  criticals: 2,
  flurry: 0.3,
  slots: 2,
  gold: 0.04,
};
/** How many of each it likes to carry. */
const SUPPLIES: Partial<Record<ThingId, number>> = {
  salts: 1,
  pie: 3,
  tonic: 3,
  firepot: 3,
  tea: 1,
  key: 1,
};
const LITTLE = 0.5;
const WEAKNESS = 20;

const worthOfEdges = (edges: Edges): number =>
  Object.entries(edges).reduce((sum, [name, size]) => {
    const rates: Partial<Record<string, number>> = EDGES;
    const rate = rates[name];
    return sum + (rate === undefined ? LITTLE : rate * size);
  }, 0);

export const worthOfBoon = ({ gift, knack }: Boon): number =>
  (gift ? GIFTS[gift.to] * gift.size : 0) + (knack ? worthOfEdges(knackOf(knack).edges) : 0);

export function worthOfThing(state: DonjonState, id: ThingId): number {
  const { edges } = thingOf(id);
  const has = state.pack[id] ?? 0;
  if (edges) return worthOfEdges(edges);
  if (id === knownWeakness(state) && has === 0) return WEAKNESS;
  return has < (SUPPLIES[id] ?? 0) ? 2 : 0;
}

export function worthOfOption(state: DonjonState, option: PlaceOption): number {
  const attempt = attemptAt(state, option);
  const chance = attempt ? odds(attempt) : 1;
  const worth = (end?: Consequence) =>
    sumBy(end?.outcomes ?? [], (outcome) => worthOfOutcome(state, outcome));
  const price = priceHere(state, option.needs?.gold ?? 0);
  // Gold that it has plenty of is cheap.
  const cost = (price / heapsOfGold(state, 1)) * Math.min(1, (2 * price) / Math.max(1, state.gold));
  return chance * worth(option.success) + (1 - chance) * worth(option.failure) - cost;
}

function worthOfOutcome(state: DonjonState, outcome: Outcome): number {
  switch (outcome.does) {
    case "gold":
      return outcome.heaps;
    case "find":
      return outcome.shelf === "gear" ? 4 : 1;
    case "boon":
      return outcome.of === "knack" ? 6 : 4;
    case "raise":
      return state.party.some(({ dead }) => dead) ? WEAKNESS : 0;
    case "harm":
      return -2 * outcome.share;
    case "teach":
      return LITTLE * outcome.monsters;
    case "cheer":
      return outcome.loyalty / 10;
    case "reveal":
      if (outcome.what === "weakness") return knownWeakness(state) ? 0 : 4;
      return outcome.what === "cache" ? 1.5 : LITTLE;
    case "meet":
      return outcome.as === "captive" ? 3 : -LITTLE;
    default:
      return LITTLE;
  }
}
