export interface Calling {
  name: string;
  health: number;
  healthALevel: number;
  armour: number;
  attackBonus: number;
  damageDie: number;
  damageBonus: number;
  initiative: number;
  charisma: number;
  weapon: string;
  /** What its skills or spells are counted in. */
  pool: string;
}

export const CALLINGS = {
  fighter: {
    name: "Hortense",
    health: 24,
    healthALevel: 6,
    armour: 15,
    attackBonus: 5,
    damageDie: 8,
    damageBonus: 2,
    initiative: 1,
    charisma: 0,
    weapon: "Longsword",
    pool: "skills",
  },
  cleric: {
    name: "Rolf",
    health: 20,
    healthALevel: 5,
    armour: 14,
    attackBonus: 4,
    damageDie: 6,
    damageBonus: 1,
    initiative: 0,
    charisma: 3,
    weapon: "Mace",
    pool: "slots",
  },
  wizard: {
    name: "Eugene",
    health: 16,
    healthALevel: 4,
    armour: 12,
    attackBonus: 4,
    damageDie: 6,
    damageBonus: 0,
    initiative: 2,
    charisma: 1,
    weapon: "Spark",
    pool: "slots",
  },
} satisfies Record<string, Calling>;

export type CallingId = keyof typeof CALLINGS;
export const CALLING_IDS: CallingId[] = ["fighter", "cleric", "wizard"];
