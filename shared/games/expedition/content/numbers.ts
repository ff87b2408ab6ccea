export const PARTY_SIZE = 4;
export const ROOMS_PER_DUNGEON = 10;

/** Nobody is healed above the health that they set out with. */
export const START = { health: 12, gold: 5, cowardice: 0 } as const;

/**
 * From each of these rooms on, every wound is 1 worse. It puts the danger late, so that a party
 * mostly lives or dies together, and few spend the evening as ghosts.
 */
export const DEEPER_AT = [8, 10];

/** What one room may tell. A room within the checker's limits on cost seldom comes near it. */
export const ROOM_RATION = { events: 400, characters: 32_000 };
export const INTRO_RATION = { events: 1, characters: 8000 };
/** With so many, an adventurer earns no more on this expedition. */
export const MOST_QUIRKS_HELD = 80;

/** Added to a roll for each who tries besides the one who rolls. */
export const HELP_BONUS = 2;

export const PREPARATION = { drill: 4, purse: 8, bandages: 3, bandagesAt: 4, charm: 4 } as const;

export const GHOST = { cheer: 2, shield: 1, pinch: 1 } as const;

export const POINTS = {
  roomEntered: 20,
  roomWon: 50,
  survivor: 100,
  perGold: 2,
  perCowardice: -5,
} as const;

/** What a seat's own score adds to the party's. */
export const OWN_POINTS = {
  ambition: 200,
  alive: 50,
  perGold: 4,
  perPromise: 5,
  perHat: -20,
} as const;

/** The most blamed wears a hat through the next room, which makes each wound this much worse. */
export const HAT_PERIL = 1;
