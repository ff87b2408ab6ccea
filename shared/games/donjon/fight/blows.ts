import type { Attempt } from "../../../rules/d20.ts";
import { figuresOf } from "../model/figures.ts";
import { kindOf, type Affliction } from "../content/kinds.ts";
import { sway } from "../model/moods.ts";
import { POISON_TURNS } from "../content/numbers.ts";
import type { Run } from "../model/run.ts";
import {
  isHero,
  isMonster,
  isStanding,
  type DonjonState,
  type Fight,
  type Member,
  type Monster,
} from "../model/state.ts";
import { didDeed, isSwornToSpare } from "../rules/vows.ts";
import { hitWords, missWords } from "./blow-words.ts";
import { dismiss } from "../rules/leave-fight.ts";
import { rollD20 } from "../rules/rolls.ts";

export interface Blow {
  /** In place of the weapon's name. */
  label?: string;
  /** How many of the attacker's damage dice. */
  dice?: number;
  /** A miss still does half. */
  grazes?: boolean;
  inflicts?: Affliction;
}

const AFFLICTED: Record<Affliction, string> = {
  poisoned: "is poisoned",
  bound: "is held fast",
  prone: "is knocked down",
};

export function attackOn(
  state: DonjonState,
  attacker: Member,
  target: Member,
  label?: string,
): Attempt {
  const { weapon, attackBonus } = figuresOf(state, attacker);
  return {
    label: `${attacker.name}: ${label ?? weapon}`,
    modifier: attackBonus,
    target: figuresOf(state, target).armour,
    ...(!state.party.includes(attacker) && { hostile: true }),
  };
}

/**
 * @idea One rule for all: Heroes, companions and monsters all strike through this function. A hit
 * on a high enough face is critical, and rolls its dice twice.
 */
export function strike(
  run: Run,
  fight: Fight,
  attacker: Member,
  target: Member,
  blow: Blow = {},
): void {
  const { state, table } = run;
  const { damageDie, damageBonus, criticalOn } = figuresOf(state, attacker);
  const ours = state.party.includes(attacker);
  if (ours) provoke(fight, attacker, target);

  table.cite(strike);
  const { face, success } = rollD20(run, attackOn(state, attacker, target, blow.label), attacker);
  table.cite(undefined);
  if (!success && !blow.grazes) return run.tell(missWords(run, attacker, target), "miss", target);

  const critical = success && face >= criticalOn;
  const dice = (blow.dice ?? 1) * (critical ? 2 : 1);
  const keenness = critical && ours ? 2 * state.boons.criticals : 0;
  const full = rollDice(run, dice, damageDie) + damageBonus + keenness;
  const damage = Math.max(1, success ? full : Math.floor(full / 2));

  if (ours && state.boons.legendary.includes("thirstingSteel"))
    heal(attacker, Math.floor(damage / 4));
  if (!ours && isMonster(attacker)) fight.record.lastBlow = causeOf(attacker);
  const how = critical ? "A critical hit! " : success ? "" : "A glancing blow. ";
  hurt(run, fight, target, damage, how + hitWords(run, attacker, target, damage), attacker);
  if (success && blow.inflicts && isStanding(target)) afflict(run, target, blow.inflicts);
}

function provoke(fight: Fight, attacker: Member, target: Member): void {
  if (isHero(attacker)) fight.truce = false;
  if (!isMonster(target)) return;
  target.hurtBy = attacker.id;
  Object.assign(target.talk, { open: undefined, held: undefined });
  sway(target, -1);
}

function causeOf(monster: Monster): string {
  if (monster.former) return "a former ally";
  return monster.rank === "champion" ? "a champion" : `a ${kindOf(monster).name}`;
}

export function hurt(
  run: Run,
  fight: Fight,
  target: Member,
  damage: number,
  text: string,
  by?: Member,
): void {
  const ours = run.state.party.includes(target);
  target.hp = Math.max(0, target.hp - damage);
  run.tell(text, ours ? "damage" : "hit", target);
  if (isStanding(target)) return;

  target.conditions = {};
  if (ours || !isMonster(target)) return run.tell(`${target.name} is down!`, "damage", target);

  dismiss(run, fight, target, "slain");
  run.tell(
    `${target.name} ${run.vary(["is slain", "falls", "is no more", "has had it"])}.`,
    "success",
    target,
  );
  didDeed(run, "kill", target.kind, by && isMonster(by) ? "companion" : undefined);
}

export function afflict(run: Run, target: Member, affliction: Affliction): void {
  if (affliction === "poisoned") target.conditions.poisoned = POISON_TURNS;
  else target.conditions[affliction] = true;
  run.tell(`${target.name} ${AFFLICTED[affliction]}.`, "condition", target);
}

/** Gives how much was healed. */
export function heal(member: Member, amount: number): number {
  const healed = Math.min(amount, member.maxHp - member.hp);
  member.hp += healed;
  return healed;
}

export function rollDice({ dice }: Run, count: number, sides: number): number {
  return Array.from({ length: count }, () => dice.roll(sides)).reduce((sum, face) => sum + face, 0);
}

/** Whom one of the party will strike unbidden: a companion keeps the vows that it heard. */
export function fairGame(state: DonjonState, { monsters }: Fight, attacker: Member): Monster[] {
  return monsters.filter(({ kind }) => isHero(attacker) || !isSwornToSpare(state, attacker, kind));
}

/** A plain attack by one of the party, and perhaps another by the grace of Fate. */
export function attack(run: Run, fight: Fight, attacker: Member, target: Member): void {
  strike(run, fight, attacker, target);
  const { flurry } = run.state.boons;
  const next = isStanding(target) ? target : fairGame(run.state, fight, attacker)[0];
  if (next && flurry > 0 && run.chance(flurry))
    strike(run, fight, attacker, next, { label: "Extra attack" });
}
