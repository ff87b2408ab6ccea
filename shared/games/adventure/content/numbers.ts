/** The maxima of a world that declares none. */
export const LIMITS = { hunger: 100, fatigue: 150, damage: 100 };

export const MOST_CATS = 4;

export const CAT = { weapon: "Claws", attackBonus: 4, damageDie: 6, armour: 12 };
/** A creature whose world gives it no figures. Its `damage` is what each hit adds to the meter. */
export const FIGHTER = { health: 6, armour: 10, attackBonus: 2, damage: 8 };

export const DARK_BITE = 15;
/** Valid commands in the dark that go unpunished, counting the step into it. */
export const DARK_GRACE = 2;
/** A light warns when it has this many commands left. */
export const LOW_FUEL = 8;

export const ROUGH_SLEEP = { label: "Undisturbed sleep", modifier: 0, target: 11 };
export const RUDE_AWAKENING = 15;

export const UNDO_DEPTH = 10;
export const MOST_SAVES = 5;
/** In one typed line, and steps in one `go to`. */
export const MOST_COMMANDS = 30;

/** Rooms that a cat can run with a chaser behind it. In the next it is caught. */
export const HEAD_START = 2;
/** In valid commands: how long a patrol waits for a cat that got away, eats a lure, and answers a call. */
export const PATROL = { lingers: 2, lured: 8, called: 6 };
export const CHASER_BITE = 20;
/** A character gets on with something at every so many valid commands. */
export const IDLE_EVERY = 3;
