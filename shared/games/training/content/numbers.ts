import type { Challenge } from "../../../rules/d20.ts";

/** Each action in the corridor meets its encounter one time in this many. */
export const ENCOUNTER_CHANCE = 3;

export const DART = { ability: "dexterity", difficulty: 12, torchBonus: 2, damage: 2 } as const;
export const HIDE: Challenge = { ability: "dexterity", difficulty: 11 };
export const TALK: Challenge = { ability: "charisma", difficulty: 11 };
export const SOOTHE: Challenge = { ability: "wisdom", difficulty: 14 };
export const RETREAT: Challenge = { ability: "dexterity", difficulty: 15 };

export const LOCK = { code: "101", tries: 3, shock: 1 } as const;

export const INSPECT: Challenge = { ability: "wisdom", difficulty: 12 };
export const DISARM: Challenge = { ability: "dexterity", difficulty: 12 };
export const NEEDLE = { ability: "dexterity", difficulty: 14, damage: 2 } as const;
export const POISON = { ability: "constitution", difficulty: 10, damage: 1 } as const;
export const LICK: Challenge = { ability: "constitution", difficulty: 15 };

export const SNEAK: Challenge = { ability: "dexterity", difficulty: 13 };
export const SPRINT: Challenge = { ability: "strength", difficulty: 13 };
export const EXAMINE_DIFFICULTY = 9;
export const WEAKNESS = { armour: 9, sneakDifficulty: 8 } as const;
export const SWITCH: Challenge = { ability: "intelligence", difficulty: 8 };
/** The guardian's HP is added to it. */
export const LUNGE_DIFFICULTY = 9;
export const WADE: Challenge = { ability: "constitution", difficulty: 6 };
export const LOOSE: Challenge = { ability: "intelligence", difficulty: 11 };

export const CHASM = { difficulty: 11, damage: 3 } as const;
export const CLIMB = { ability: "strength", difficulty: 8, damage: 1 } as const;
export const TOSS: Challenge = { ability: "dexterity", difficulty: 7 };
export const FLAP: Challenge = { ability: "charisma", difficulty: 15 };

export const POINTS = {
  turningUp: 100,
  gem: 500,
  guardian: 150,
  creature: 50,
  lock: 50,
  trapDisarmed: 50,
  perStep: -10,
  perWound: -15,
} as const;
