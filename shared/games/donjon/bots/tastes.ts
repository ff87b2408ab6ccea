import { pick, type Dice } from "../../../engine/dice.ts";
import type { Boon, DonjonState, Monster } from "../model/state.ts";
import { byWeakness, isFull } from "../rules/recruit.ts";
import { worthOfBoon } from "./worth.ts";

interface Purchase {
  /** Of its choice. */
  id: string;
  worth: number;
}

/** How a bot chooses boons, purchases and companions. */
export interface Taste {
  boon(boons: Boon[], dice: Dice): Boon | undefined;
  purchase(affordable: Purchase[], dice: Dice): Purchase | undefined;
  /** The id of the choice with which it answers an offer to join. */
  answer(state: DonjonState, newcomer: Monster, dice: Dice): string;
}

/** A newcomer must have this many times the health of the one whose place it takes. */
const WORTH_A_SWAP = 1.25;

export function isWorthTaking(state: DonjonState, newcomer: Monster): boolean {
  const [weakest] = byWeakness(state);
  if (!isFull(state) || !weakest || weakest.dead) return true;
  return newcomer.maxHp + state.boons.health > WORTH_A_SWAP * weakest.maxHp;
}

export const bestOf = <Item>(items: Item[], worth: (item: Item) => number): Item | undefined =>
  items.filter((item) => worth(item) > 0).sort((one, other) => worth(other) - worth(one))[0];

export const sensible: Taste = {
  boon: (boons) => bestOf(boons, worthOfBoon),
  purchase: (affordable) => bestOf(affordable, ({ worth }) => worth),
  answer: (state, newcomer) => (isWorthTaking(state, newcomer) ? "yes" : "no"),
};

/** Each way of answering is as likely as any other, and so is buying nothing more. */
export const careless: Taste = {
  boon: (boons, dice) => pick(boons, dice),
  purchase: (affordable, dice) => affordable[dice.roll(affordable.length + 1) - 1],
  answer(state, _newcomer, dice) {
    const others = isFull(state) ? byWeakness(state).slice(1) : [];
    return pick(["yes", "no", ...others.map(({ id }) => `replace-${id}`)], dice);
  },
};
