import { pick } from "../../../engine/dice.ts";
import { succeeds } from "../../../rules/d20.ts";
import { KNACK_IDS, knackOf, type KnackId } from "../content/knacks.ts";
import { KNACK_CHANCE } from "../content/numbers.ts";
import { boonInWords, GIFT_IDS, LEGEND_IDS, LEGENDS } from "../model/boon-words.ts";
import { refitHealth } from "../model/figures.ts";
import type { Run } from "../model/run.ts";
import { companionsOf } from "../model/queries.ts";
import type { Boon, DonjonState, Gift } from "../model/state.ts";

const SIZES: Record<Gift, (depth: number) => number> = {
  damage: (depth) => 1 + Math.floor(depth / 4),
  health: (depth) => 3 + depth,
  criticals: (depth) => 1 + Math.floor(depth / 6),
  flurry: (depth) => 10 + depth,
  slots: (depth) => 1 + Math.floor(depth / 6),
  gold: (depth) => 20 + 5 * depth,
};
const LEGEND = { label: "A legendary boon", modifier: 0, target: 13 };

/**
 * @idea A lookup table: One die picks the row, and the row says how the boon grows with the floor.
 * A Great Roll is the same roll, doubled.
 */
export function rollFate(run: Run, great = false): Boon {
  const { state, table } = run;
  table.cite(rollFate);
  const gift = giftOf(state, pick(GIFT_IDS, run.dice), great ? 2 : 1);
  const boon = (!great && run.chance(KNACK_CHANCE) && newKnack(run)) || gift;
  grant(state, boon);
  run.tell(`${great ? "A Great Roll of Fate" : "A Roll of Fate"}: ${boonInWords(boon)}.`, "boon");

  const unowned = LEGEND_IDS.filter((legend) => !state.boons.legendary.includes(legend));
  if (great && unowned.length > 0 && succeeds(LEGEND, table)) {
    const legend = pick(unowned, run.dice);
    state.boons.legendary.push(legend);
    run.tell(`Something legendary is yours. It is ${LEGENDS[legend]}.`, "boon");
  }
  table.cite(undefined);
  return boon;
}

/** Lays out two others: a knack, and a different gift. Beside a Great Roll, a knack comes with a gift. */
export function offerTrade(run: Run, held: Boon, great = false): void {
  const { state, dice } = run;
  const gifts = GIFT_IDS.filter((gift) => gift !== held.gift?.to);
  const one = pick(gifts, dice);
  const other = pick(
    gifts.filter((gift) => gift !== one),
    dice,
  );
  const knack = newKnack(run);
  const first = knack
    ? { ...knack, ...(great && giftOf(state, one)) }
    : giftOf(state, one, great ? 2 : 1);
  state.trade = { held, others: [first, giftOf(state, other, great ? 2 : 1)] };
}

export function takeTrade(run: Run, boon: Boon): void {
  const { state } = run;
  const { gift, knack } = state.trade?.held ?? {};
  if (gift) state.boons[gift.to] -= gift.size;
  state.boons.knacks = state.boons.knacks.filter((owned) => owned !== knack);
  state.trade = undefined;
  grant(state, boon);
  run.tell(`Fate sighs, and takes it back. In its place: ${boonInWords(boon)}.`, "boon");
}

export const giftOf = ({ floor }: DonjonState, to: Gift, times = 1): Boon => ({
  gift: { to, size: SIZES[to](floor.depth) * times },
});

export function newKnack({ state, dice }: Run): { knack: KnackId } | undefined {
  const unowned = KNACK_IDS.filter(
    (id) =>
      !state.boons.knacks.includes(id) &&
      (companionsOf(state).length > 0 || !knackOf(id).forCompanions),
  );
  return unowned.length > 0 ? { knack: pick(unowned, dice) } : undefined;
}

export function grant(state: DonjonState, { gift, knack }: Boon): void {
  if (gift) state.boons[gift.to] += gift.size;
  if (knack) state.boons.knacks.push(knack);
  refitHealth(state);
}

/** Adds found gold to the purse, with what Fate adds to it, and gives the sum. */
export function pocket({ state }: Run, found: number): number {
  const gold = Math.round(found * (1 + state.boons.gold / 100));
  state.gold += gold;
  return gold;
}
