import { placeKindOf } from "../content/places/index.ts";
import type { PlaceOption } from "../content/places/place.ts";
import { thingOf, type ThingId } from "../content/things.ts";
import { knownWeakness } from "./champions.ts";
import type { DonjonState, Place } from "./state.ts";

export const optionsAt = (place: Place): PlaceOption[] =>
  placeKindOf(place).options.filter(
    ({ id, after }) =>
      !place.closed && !place.tried.includes(id) && (!after || place.tried.includes(after)),
  );

export const isSpent = (place: Place): boolean =>
  optionsAt(place).length === 0 && !place.wares?.some((id) => id !== null);

/** Each with its slot. The keepsake is the next champion's weakness, if the party knows to ask for it and has none. */
export function waresAt(state: DonjonState, { wares = [] }: Place): [ThingId, slot: number][] {
  const weakness = knownWeakness(state);
  const asked = weakness && !state.pack[weakness] ? weakness : undefined;
  return wares.flatMap((id, slot): [ThingId, number][] =>
    id ? [[asked && thingOf(id).shelf === "keepsake" ? asked : id, slot]] : [],
  );
}
