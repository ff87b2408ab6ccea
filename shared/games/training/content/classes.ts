import type { Abilities, Ability } from "../../../rules/abilities.ts";

export interface HeroClass {
  name: string;
  abilities: Abilities;
  hp: number;
  armour: number;
  weapon: string;
  attacksWith: Ability;
  damage: number;
  /** How hard the exam is with this class, and the points that the Guild adds for passing. */
  challenge: { name: string; points: number };
  /** What the Guild Master says to it. */
  welcome: string;
  hits: string[];
  misses: string[];
}

export const CLASS_IDS = ["fighter", "rogue", "wizard"] as const;
export type ClassId = (typeof CLASS_IDS)[number];

export const CLASSES: Record<ClassId, HeroClass> = {
  fighter: {
    name: "Fighter",
    abilities: {
      strength: 15,
      dexterity: 10,
      constitution: 14,
      intelligence: 8,
      wisdom: 10,
      charisma: 10,
    },
    hp: 14,
    armour: 14,
    weapon: "Training Sword",
    attacksWith: "strength",
    damage: 4,
    challenge: { name: "Gentle", points: 0 },
    welcome: "A Fighter! Splendid. You hold the blunt end. They are both the blunt end.",
    hits: [
      "You swing. It makes the noise of a dropped saucepan.",
      "You bring the sword down exactly as in the diagram.",
      "You hit it with the flat of the blade, which is all of the blade.",
      "You lunge, trip, and connect anyway.",
    ],
    misses: [
      "You deal the air a terrible blow.",
      "You hit the wall. The wall takes it well.",
      "Your swing carries you round in a full circle. It is still there when you get back.",
      "You shout a battle cry, and forget the part with the sword.",
    ],
  },
  rogue: {
    name: "Rogue",
    abilities: {
      strength: 10,
      dexterity: 15,
      constitution: 10,
      intelligence: 12,
      wisdom: 12,
      charisma: 10,
    },
    hp: 10,
    armour: 12,
    weapon: "Training Dagger",
    attacksWith: "dexterity",
    damage: 3,
    challenge: { name: "Tricky", points: 50 },
    welcome: "A Rogue! Here is your dagger. Ah, you have it already. And my watch.",
    hits: [
      "You point behind it and gasp. It looks. You jab.",
      "You find a gap, and put the dagger in it.",
      "You strike from the shadows, or at least from the left.",
      "A flick of the wrist. Something goes ping.",
    ],
    misses: [
      "You feint so well that you fool yourself.",
      "You twirl the dagger, drop it, and pretend that was the plan.",
      "You stab its shadow. Right through the heart.",
      "Your hood slips over your eyes. Very mysterious. No use at all.",
    ],
  },
  wizard: {
    name: "Wizard",
    abilities: {
      strength: 8,
      dexterity: 10,
      constitution: 10,
      intelligence: 15,
      wisdom: 13,
      charisma: 10,
    },
    hp: 8,
    armour: 10,
    weapon: "Training Wand",
    attacksWith: "intelligence",
    damage: 3,
    challenge: { name: "Perilous", points: 100 },
    welcome: "A Wizard! Do try thinking first. That robe is mostly curtain.",
    hits: [
      "A spark leaps from the wand and, to your surprise, goes the right way.",
      "You pronounce all eleven syllables. Zap.",
      "The wand coughs up a small, furious star.",
      "The spell fails, so you poke. The poke is excellent.",
    ],
    misses: [
      "The wand produces a smell of toast.",
      "You stress the wrong syllable. Somewhere, a hen is startled.",
      "The bolt sets off bravely and hits the ceiling.",
      "One bubble drifts from the wand. You both watch it go.",
    ],
  },
};
