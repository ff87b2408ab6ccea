import { odds } from "../../../rules/d20.ts";
import { kindOf } from "../content/kinds.ts";
import { placeKindOf } from "../content/places/index.ts";
import type { PlaceOption } from "../content/places/place.ts";
import { thingOf } from "../content/things.ts";
import { optionsAt, waresAt } from "../model/places.ts";
import { priceHere } from "../model/prices.ts";
import { placeHere } from "../model/queries.ts";
import type { DonjonState, Place } from "../model/state.ts";
import { attemptAt, buy, doerOf, tryOption, whyNotBuy, whyNotTry } from "../places/visit.ts";
import { detailOf } from "../rules/pack.ts";
import type { Extra } from "./extra.ts";

const KEYS = ["j", "k", "l", "p", "u", "q", "9", "0", "-"];

/** A key stays with its choice when another has gone, so that one pressed twice does not make a second. */
const keyOf = (slot: number): string => KEYS[slot] ?? `j${slot}`;

/** All that could be done at the place where the party stands, with what bars any of it. */
export function extrasAtPlace(state: DonjonState): Extra[] {
  const place = state.phase.kind === "explore" ? placeHere(state) : undefined;
  if (!place) return [];

  const wares = waresAt(state, place).map(([id, slot]): Extra => ({
    id: `buy-${id}`,
    key: keyOf(slot),
    label: `${thingOf(id).name}, ${priceHere(state, thingOf(id).price)} gold`,
    detail: detailOf(state, id),
    barred: whyNotBuy(state, id),
    shared: true,
    play: (run) => buy(run, place, id, slot),
  }));
  const options = optionsAt(place).map((option): Extra => {
    const attempt = attemptAt(state, option);
    return {
      id: optionIdOf(place, option),
      key: keyOf((place.wares?.length ?? 0) + placeKindOf(place).options.indexOf(option)),
      label: labelOf(state, option),
      detail: option.detail,
      odds: attempt && odds(attempt),
      barred: whyNotTry(state, option),
      shared: option.needs?.gold ? true : undefined,
      play: (run) => tryOption(run, place, option),
    };
  });
  return [...wares, ...options];
}

export const optionIdOf = ({ kind }: Place, { id }: PlaceOption): string =>
  `${kind.toLowerCase()}-${id}`;

function labelOf(state: DonjonState, option: PlaceOption): string {
  const { gold, companion } = option.needs ?? {};
  const who = doerOf(state, option)?.name ?? (companion && `a ${kindOf({ kind: companion }).name}`);
  return (
    option.label.replace("{who}", who ?? "") + (gold ? `, ${priceHere(state, gold)} gold` : "")
  );
}
