import type { Table } from "../../../engine/table.ts";
import { modifier, modifiersOf } from "../../../rules/abilities.ts";
import { CLASSES, type ClassId } from "../content/classes.ts";
import type { Hero } from "./state.ts";

export const BLUE = "🔵 Unnecessarily Blue";

export function createHero(id: ClassId): Hero {
  const { hp, armour, abilities, weapon, attacksWith, damage } = CLASSES[id];
  return {
    class: id,
    hp,
    maxHp: hp,
    armour,
    steps: 0,
    statuses: [],
    abilities: { ...abilities },
    modifiers: modifiersOf(abilities),
    weapon,
    attackBonus: modifier(abilities[attacksWith]),
    damage,
  };
}

export function wound(hero: Hero, damage: number, table: Table): void {
  const lost = Math.min(damage, hero.hp);
  hero.hp -= lost;
  table.tell({ type: "damage", text: `You lose ${lost} HP, and have ${hero.hp} left.` });
}

export const isDown = (hero: Hero): boolean => hero.hp === 0;

export const isBlue = (hero: Hero): boolean => hero.statuses.includes(BLUE);
