// Most of these were set by `npm run simulate -- donjon`.

export const MOST_PLAYERS = 3;
export const PARTY_LIMIT = 6;
export const MOST_MONSTERS = 3;
export const STARTING_GOLD = 20;

export const CHAMPION_EVERY = 5;
export const TORCH_REACH = 5;

/** Chances in a hundred. */
export const ENCOUNTER = { base: 6, perFloor: 0.4, most: 13, graceSteps: 5 };
/** Nobody should walk a whole floor before learning that there are monsters. */
export const FIRST_FIGHT_BY_STEP = 10;
export const AMBUSH = { base: 15, perCamp: 15, most: 75 };
export const SHINY_ONE_IN = 40;
export const FORMER_ALLY_ONE_IN = 6;
/** Every this many camps on one floor, its monsters are a level stronger. */
export const CAMPS_A_LEVEL = 3;

export const DEATH_SAVE = { label: "Death save", modifier: 0, target: 6 };
export const POISON_TURNS = 3;
export const FLEE = { base: 9, floorsAPoint: 3 };

export const TALK = {
  difficulty: 11,
  /** Beating the difficulty by this much makes the words land harder. */
  strongBy: 6,
  force: { weak: 0.5, fair: 1, strong: 1.6 },
  /** The liking that one sure line of the right sort earns. */
  worth: 3,
  harderALevel: 0.2,
  harderForChampion: 1.9,
  /** For those in the fight who were not the one addressed. */
  overheard: 0.6,
  /** What is left of a trick each time it is used on the same monster. */
  wear: 0.7,
  repeatedLine: 0.15,
  linesRemembered: 40,
};

/** Liking less anger. */
export const REGARD = { hesitates: 2.5, letsPass: 3, championLetsPass: 8, offers: 7.5 };

export const RECRUIT = { perLiking: 1.6, losing: 4, veteran: 1, champion: 5, former: 4 };
export const ROUNDS_TO_PAY = 2;

export const LOYALTY = { devoted: 80, content: 55, uneasy: 35, resents: 18, start: 52 };
