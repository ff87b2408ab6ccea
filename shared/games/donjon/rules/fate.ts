import { pick } from "../../../engine/dice.ts";
import { succeeds } from "../../../rules/d20.ts";
import { GIFT_IDS, GIFTS, LEGEND_IDS, LEGENDS, type Gift } from "../model/boon-words.ts";
import { fullHealth } from "../model/figures.ts";
import type { Run } from "../model/run.ts";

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
export function rollFate(run: Run, great = false): void {
  const { state, table } = run;
  table.cite(rollFate);
  const gift = pick(GIFT_IDS, run.dice);
  const size = SIZES[gift](state.floor.depth) * (great ? 2 : 1);

  state.boons[gift] += size;
  for (const member of state.party) {
    const gain = fullHealth(state, member) - member.maxHp;
    member.maxHp += gain;
    if (member.hp > 0) member.hp += gain;
  }
  run.tell(`${great ? "A Great Roll of Fate" : "A Roll of Fate"}: ${GIFTS[gift](size)}.`, "boon");

  const unowned = LEGEND_IDS.filter((legend) => !state.boons.legendary.includes(legend));
  if (great && unowned.length > 0 && succeeds(LEGEND, table)) {
    const legend = pick(unowned, run.dice);
    state.boons.legendary.push(legend);
    run.tell(`Something legendary is yours. It is ${LEGENDS[legend]}.`, "boon");
  }
  table.cite(undefined);
}

/** Adds found gold to the purse, with what Fate adds to it, and gives the sum. */
export function pocket({ state }: Run, found: number): number {
  const gold = Math.round(found * (1 + state.boons.gold / 100));
  state.gold += gold;
  return gold;
}
