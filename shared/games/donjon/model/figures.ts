import { CALLINGS } from "../content/callings.ts";
import type { Edge } from "../content/edges.ts";
import { kindOf } from "../content/kinds.ts";
import { CHAMPION, GOLD_A_POINT, LOYALTY, MENACE } from "../content/numbers.ts";
import { edge } from "./edges.ts";
import { companionsOf, isHero, isStanding } from "./queries.ts";
import type { DonjonState, Hero, Member, Monster } from "./state.ts";

/** What a creature brings to a roll, with its level, its conditions and the party's boons. */
export interface Figures {
  weapon: string;
  attackBonus: number;
  armour: number;
  damageDie: number;
  damageBonus: number;
  /** The lowest face that is a critical hit. */
  criticalOn: number;
  initiative: number;
  charisma: number;
}

const RANKS = {
  common: { health: 1, bonus: 0 },
  veteran: { health: 1.5, bonus: 1 },
  champion: { health: 1, bonus: 1 },
};
const LOWEST_CRITICAL = 15;

export function figuresOf(state: DonjonState, one: Member): Figures {
  const base = isHero(one) ? heroFigures(one) : monsterFigures(one);
  const { blessed, inspired, guarding, challenging, prone, bound, poisoned } = one.conditions;
  const boons = state.party.includes(one) ? state.boons : undefined;
  const hide = boons?.legendary.includes("dragonhide");
  const edgeOf = (name: Edge) => (boons ? edge(state, name) : 0);
  const tongue = boons?.legendary.includes("silverTongue");

  return {
    weapon: base.weapon,
    damageDie: base.damageDie,
    initiative: base.initiative + edgeOf("initiative"),
    attackBonus:
      base.attackBonus +
      edgeOf("attack") +
      bonus(blessed, 3) +
      bonus(inspired, 2) -
      bonus(poisoned, 2),
    armour:
      base.armour +
      edgeOf("armour") +
      bonus(guarding, 4) +
      bonus(challenging, 3) +
      bonus(hide, 3) -
      bonus(prone ?? bound, 3),
    damageBonus: base.damageBonus + (boons ? extraDamage(state) : 0) + bonus(inspired, 2),
    criticalOn: Math.max(LOWEST_CRITICAL, 20 - (boons?.criticals ?? 0)),
    charisma: base.charisma + edgeOf("charisma") + bonus(tongue, 4),
  };
}

const bonus = (applies: unknown, size: number): number => (applies ? size : 0);

function extraDamage(state: DonjonState): number {
  const willing = companionsOf(state).filter(
    (one) => isStanding(one) && one.loyalty >= LOYALTY.content,
  );
  const wealth = Math.min(GOLD_A_POINT.most, Math.floor(state.gold / GOLD_A_POINT.gold));
  return (
    state.boons.damage +
    edge(state, "damage") +
    edge(state, "byCompanion") * willing.length +
    edge(state, "byGold") * wealth
  );
}

function heroFigures({ calling, level }: Hero): Omit<Figures, "criticalOn"> {
  const { weapon, attackBonus, armour, damageDie, damageBonus, initiative, charisma } =
    CALLINGS[calling];
  return {
    weapon,
    attackBonus: attackBonus + Math.floor(level / 3),
    armour: armour + Math.floor(level / 4),
    damageDie,
    damageBonus: damageBonus + Math.floor(level / 2),
    initiative,
    charisma: charisma + Math.floor(level / 4),
  };
}

function monsterFigures(monster: Monster): Omit<Figures, "criticalOn"> {
  const { weapon, attackBonus, armour, damageDie, initiative, charisma } = kindOf(monster);
  const { level, rank, exposed } = monster;
  const hide =
    rank === "champion" ? CHAMPION.armour - bonus(exposed, CHAMPION.exposed.armour) : armour;
  return {
    weapon,
    attackBonus: attackBonus + Math.floor(level / 2) + RANKS[rank].bonus,
    armour: hide + Math.floor(level / 4),
    damageDie,
    damageBonus: Math.floor((level - 1) * (0.6 + level / 5) * menaceOf(level)) + RANKS[rank].bonus,
    initiative,
    charisma,
  };
}

const menaceOf = (level: number): number => MENACE.growth ** Math.max(0, level - MENACE.from);

export function monsterHealth(monster: Pick<Monster, "kind" | "level" | "rank">): number {
  return Math.round(
    (monster.rank === "champion"
      ? CHAMPION.health + CHAMPION.healthALevel * monster.level
      : kindOf(monster).health) *
      (0.7 + 0.3 * monster.level + monster.level ** 2 / 28) *
      menaceOf(monster.level) *
      RANKS[monster.rank].health,
  );
}

export function fullHealth(state: DonjonState, member: Member): number {
  const extra = state.boons.health + edge(state, "health");
  if (!isHero(member)) return monsterHealth(member) + extra;
  const { health, healthALevel } = CALLINGS[member.calling];
  return health + healthALevel * (member.level - 1) + extra;
}

/** After a change of boons or gear. Whoever is standing keeps the same wounds, and stays standing. */
export function refitHealth(state: DonjonState): void {
  for (const member of state.party) {
    const gain = fullHealth(state, member) - member.maxHp;
    member.maxHp += gain;
    if (member.hp > 0) member.hp = Math.max(1, member.hp + gain);
  }
}

/** Skills for the fighter, spell slots for the others. */
export function poolOf({ boons }: DonjonState, { level }: Hero): number {
  return 2 + Math.floor(level / 3) + boons.slots;
}

export const usesLeft = (state: DonjonState, hero: Hero): number =>
  poolOf(state, hero) - hero.spent;

export function bestAt(state: DonjonState, figure: "charisma" | "initiative"): Member | undefined {
  const able = state.party.filter(isStanding);
  const scores = able.map((member) => figuresOf(state, member)[figure]);
  return able[scores.indexOf(Math.max(...scores))];
}
