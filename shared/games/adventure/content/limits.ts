// docs/worlds.md gives the reason for each of these.

/** A new world that goes past one of these is refused. */
export const WORLD_LIMITS = {
  bytes: 1024 * 1024,
  /** Characters in one description, message or hint. */
  text: 4000,
  /** The names of one thing, and the characters in all of them together. */
  names: 20,
  namesLength: 240,
  verbsOfAThing: 60,
  charactersInARoom: 20,
  detailsInARoom: 40,
  lockedWaysIntoARoom: 100,
  hints: 200,
  nudgesInAHint: 40,
  ranks: 100,
  factsInACondition: 4,
  /** Of each kind: other descriptions, shrugs, idle lines and lures. */
  linesOfAThing: 12,
  patrols: 30,
  stopsInAPatrol: 100,
  mischief: 60,
  mischiefLength: 400,
  rooms: 10_000,
  items: 5000,
  characters: 1000,
  verbs: 10_000,
} as const;

/** What goes past one of these is left out, with a warning. */
export const MOST_CONTENTS = 200;
export const MOST_EXITS = 24;
export const MOST_EVENTS = 20;

/** So that a `Transform` into two of itself cannot make a game grow without end. */
export const MOST_IN_A_PLACE = 250;
export const MOST_LIGHTS = 32;

/** What one typed line may tell. */
export const LINE_RATION = { events: 500, characters: 32_000 };
/** The work that one typed line may cause, in steps about the size of comparing two words. */
export const LINE_EFFORT = 250_000;
/** Characters of the prose in sight that are searched for a noun. */
export const PROSE_SEARCHED = 12_000;
/** Characters in one of a view's lists of names. */
export const LONGEST_LIST = 4000;

/** Of a scene, as `sizeOf` counts it. The scenes kept for undo have as much between them, as do the saves. */
export const LARGEST_SCENE = 10_000;
