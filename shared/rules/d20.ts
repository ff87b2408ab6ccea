import type { Table } from "../engine/table.ts";
import { ABILITY_NAMES, modifier, type Abilities, type Ability } from "./abilities.ts";

/** A roll that has not been made yet. Its odds and its outcome both come from these numbers. */
export interface Attempt {
  label: string;
  modifier: number;
  target: number;
  hostile?: boolean;
}

/** Something to overcome with one ability. */
export interface Challenge {
  ability: Ability;
  difficulty: number;
}

export const D20 = 20;

/**
 * @idea Probability: Every check and attack is this one comparison. Each of the twenty faces is
 * equally likely, so each point of modifier is worth exactly 5%.
 */
export function succeeds(attempt: Attempt, table: Table): boolean {
  const value = table.dice.roll(D20);
  const total = value + attempt.modifier;
  const success = total >= attempt.target;
  if (table.silent) return success;

  const roll = { ...attempt, die: D20, value, total, success };
  const sum = `${value} ${attempt.modifier < 0 ? "-" : "+"} ${Math.abs(attempt.modifier)} = ${total}`;
  const verdict = success ? "Success" : "Failure";
  table.tell({
    type: "roll",
    text: `${attempt.label}: ${sum} against ${attempt.target}. ${verdict}.`,
    roll,
  });
  return success;
}

/** The exact chance, from 0 to 1, that `succeeds` says yes. */
export function odds(attempt: Attempt): number {
  const lowestWinningFace = attempt.target - attempt.modifier;
  const winningFaces = D20 - lowestWinningFace + 1;
  return Math.min(Math.max(winningFaces, 0), D20) / D20;
}

export function check(who: { abilities: Abilities }, challenge: Challenge, bonus = 0): Attempt {
  return {
    label: ABILITY_NAMES[challenge.ability],
    modifier: modifier(who.abilities[challenge.ability]) + bonus,
    target: challenge.difficulty,
  };
}

export function attack(
  attacker: { weapon: string; attackBonus: number },
  defender: { armour: number },
): Attempt {
  return { label: attacker.weapon, modifier: attacker.attackBonus, target: defender.armour };
}
