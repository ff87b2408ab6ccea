import { within } from "../engine/numbers.ts";
import { shuffled, type Dice } from "../engine/dice.ts";
import type { Adventurer } from "../protocol/player.ts";
import { ABILITIES, type Abilities } from "./abilities.ts";

const STARTING_SCORES = [15, 14, 13, 12, 10, 8];
export const TRAIT_RANGE = { min: 3, max: 18 };
const MOST_QUIRKS = 40;

/** What one game leaves an adventurer with. */
export interface Growth {
  traits: Partial<Abilities>;
  quirks: string[];
}

export function dealAdventurer(dice: Dice): Adventurer {
  const scores = shuffled(STARTING_SCORES, dice);
  const traits = {
    strength: 0,
    dexterity: 0,
    constitution: 0,
    intelligence: 0,
    wisdom: 0,
    charisma: 0,
  };
  for (const ability of ABILITIES) traits[ability] = scores.pop() ?? 0;
  return { traits, quirks: [] };
}

/** A trait moves by 1 at most, so that no room can be written to farm it. The oldest quirks fade. */
export function grown(adventurer: Adventurer, growth: Growth): Adventurer {
  const traits = { ...adventurer.traits };
  for (const ability of ABILITIES) {
    traits[ability] = within(TRAIT_RANGE, traits[ability] + Math.sign(growth.traits[ability] ?? 0));
  }
  const gained = growth.quirks.filter((quirk) => !hasQuirk(adventurer, quirk));
  return { traits, quirks: [...adventurer.quirks, ...gained].slice(-MOST_QUIRKS) };
}

export function isRearrangement(traits: Abilities, of: Abilities): boolean {
  const scores = (some: Abilities) => Object.values(some).sort().join();
  return scores(traits) === scores(of);
}

export function hasQuirk({ quirks }: { quirks: string[] }, quirk: string): boolean {
  const wanted = quirk.toLowerCase();
  return quirks.some((held) => held.toLowerCase() === wanted);
}
