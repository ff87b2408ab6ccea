import { ABILITIES } from "../protocol/traits.ts";

export { ABILITIES };
export type Ability = (typeof ABILITIES)[number];
export type Abilities = Record<Ability, number>;

export const ABILITY_NAMES: Record<Ability, string> = {
  strength: "Strength",
  dexterity: "Dexterity",
  constitution: "Constitution",
  intelligence: "Intelligence",
  wisdom: "Wisdom",
  charisma: "Charisma",
};

export const modifier = (score: number): number => Math.floor((score - 10) / 2);

export function modifiersOf(scores: Abilities): Abilities {
  const modifiers = { ...scores };
  for (const ability of ABILITIES) modifiers[ability] = modifier(scores[ability]);
  return modifiers;
}
