import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

export interface Dice {
  /** A whole number from 1 to `sides`, each equally likely. */
  roll(sides: number): number;
}

/** Where a stream of rolls has got to, as JSON. */
export type DiceState = readonly number[];

export interface SeededDice extends Dice {
  save(): DiceState;
}

/** The same seed gives the same rolls on any machine. */
export function seededDice(seed: string): SeededDice {
  const digest = new DataView(sha256(utf8ToBytes(seed)).buffer);
  return restoreDice([0, 4, 8, 12].map((offset) => digest.getInt32(offset)));
}

export function restoreDice(state: DiceState): SeededDice {
  const generator = xoroshiro128plusFromState(state);
  return {
    roll(sides) {
      // The generator would search for ever for a face that such a die does not have.
      if (!(sides >= 1 && sides < Infinity))
        throw new RangeError(`a die cannot have ${String(sides)} sides`);
      return uniformInt(generator, 1, sides);
    },
    save: () => generator.getState(),
  };
}

export function pick<Item>(items: readonly Item[], dice: Dice): Item {
  const item = items.length > 0 ? items[dice.roll(items.length) - 1] : undefined;
  if (item === undefined) throw new RangeError("There is nothing to pick from.");
  return item;
}

/** True one time in `chances`. */
export function oneIn(chances: number, dice: Dice): boolean {
  return dice.roll(chances) === 1;
}

export function shuffled<Item>(items: readonly Item[], dice: Dice): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(dice.roll(left.length) - 1, 1));
}
