import { LOYALTY } from "./content/numbers.ts";
import { loreOf, type Legacy, type Veteran } from "./model/legacy.ts";
import { companionsOf, isStanding } from "./model/queries.ts";
import type { DonjonState, Monster } from "./model/state.ts";

/** A veteran who stayed at home is still there. One who came along is gone, unless it comes home again. */
export function nextLegacy(state: DonjonState, _seat: number, latest: Legacy | undefined): Legacy {
  const stayed = latest?.veteran?.name === state.brought ? undefined : latest?.veteran;
  const best = homecomerOf(state);
  const veteran = best ? veteranOf(best) : stayed;
  return { lore: loreOf(state.lore, latest?.lore ?? state.lore), ...(veteran && { veteran }) };
}

/** The most loyal of the Devoted companions who have climbed home. */
export function homecomerOf(state: DonjonState): Monster | undefined {
  if (state.phase.kind !== "over" || !state.phase.home) return undefined;
  return companionsOf(state)
    .filter((one) => isStanding(one) && one.loyalty >= LOYALTY.devoted)
    .sort((one, other) => other.loyalty - one.loyalty)[0];
}

const veteranOf = ({ name, kind, temper, who, shiny, persona, known, met }: Monster): Veteran => ({
  ...{ name, kind, temper, persona, known, met },
  ...(who && { who }),
  ...(shiny && { shiny }),
});
