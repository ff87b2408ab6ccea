// Most of these were set by `npm run simulate -- donjon`.

export const MOST_PLAYERS = 3;
export const PARTY_LIMIT = 6;
export const MOST_MONSTERS = 3;
export const STARTING_GOLD = 20;

export const CHAMPION_EVERY = 5;
/** The champion who guards the ending. */
export const LAST_CHAMPION = 3;
export const TORCH_REACH = 5;

/** Chances in a hundred. */
export const ENCOUNTER = { base: 6, perFloor: 0.4, most: 13, graceSteps: 5 };
/** What is left of that chance on a tile that the party has already walked, so that a dead end is worth a look. */
export const TRODDEN = 0.25;
/** Past this level a monster's health and damage grow by this factor with each, which no build keeps up with. */
export const MENACE = { from: 5, growth: 1.1 };
/** What is left of a lesson for each level by which the learner is above the floor. */
export const OUTGROWN = 0.5;
/** Nobody should walk a whole floor before learning that there are monsters. */
export const FIRST_FIGHT_BY_STEP = 10;
export const AMBUSH = { base: 15, perCamp: 15, most: 75 };
export const SHINY_ONE_IN = 40;
export const FORMER_ALLY_ONE_IN = 6;
export const ACQUAINTANCE_ONE_IN = 8;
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
  /** What liking is divided by grows with each level past the first, and with the square of that. */
  harderALevel: 0.16,
  harderASquare: 0.045,
  harderForChampion: 1.5,
  /** For those in the fight who were not the one addressed. */
  overheard: 0.6,
  /** What is left of a trick each time it is used on the same monster. */
  wear: 0.7,
  repeatedLine: 0.15,
  linesRemembered: 40,
  /** The liking that words earn by meeting its want or its grievance, and by answering it well. */
  need: 4,
  answer: 1.2,
  /** And by taking up something that it has said. */
  listening: 0.3,
  /** What is left of words that were tapped, beside a player's own. */
  prompted: 0.9,
  /** The monsters' lines that are not said again while there are others: about an hour's play. */
  linesHeard: 300,
  /** It makes a gesture sooner than repeat one of this many. */
  tooLately: 120,
  recentLines: 4,
  mostQuestions: 3,
};

/** How many lines of each sort one monster hears without a turn's passing, if it is not angry. */
export const FREE_LINES = { greeting: 1, question: 2, answer: 3, haggle: 4 };

/** The listener's probabilities at which the rules act. */
export const SURE = {
  /** Of a threat and an insult together. Between the two, the monster asks. */
  hostile: 0.7,
  suspect: 0.5,
  /** It asks about a question only from here, and never takes offence without asking. */
  rudeQuestion: 0.95,
  /** Of a payment or a promise. */
  binding: 0.8,
  /** Of anything else. */
  enough: 0.5,
};

/** Liking less anger. */
export const REGARD = { angry: -1, hesitates: 2.5, letsPass: 3, offers: 7.5 };

export const TERMS = {
  /** What it asks, as a share of its kind's price. A toll grows with each point of regard lacking, and each kinsman. */
  gold: { way: 0.5, treasure: 0.5, weakness: 0.7, pass: 0.4, goodwill: 1, join: 1.5 },
  tollAPoint: 0.25,
  tollAKin: 0.7,
  share: 25,
  /** The share of its asking price that it will come down to, and the low offers that it will hear. */
  least: 0.7,
  lowOffers: 2,
  /** The most regard that a payment makes up for. */
  buys: { gold: 3.5, thing: 3.5, share: 1.5, vow: 1.5 },
  /** It names terms for joining only if a plain asking has this chance. */
  joinOdds: 0.25,
  /** Or, for a share, from this regard. */
  shareTempts: 2,
};

export const RECRUIT = {
  perLiking: 1.6,
  losing: 4,
  veteran: 1,
  champion: 5,
  former: 4,
  perStage: 3,
};
export const ROUNDS_TO_PAY = 2;
/** The parts of a hundred that "a fair cut" means, where no figure is named. */
export const FAIR_CUT = 15;

export const LOYALTY = { devoted: 80, content: 55, uneasy: 35, resents: 18, start: 52 };

export const PLACES = {
  least: 2,
  most: 4,
  /** A roll's difficulty grows by one with every so many floors. */
  floorsAPoint: 3,
  /** Prices grow by this share of the first floor's with each floor. */
  dearerAFloor: 0.3,
  /** A heap of gold is this, and this much more for each floor. */
  heap: { base: 6, perFloor: 6 },
};

export const THING_RULES = {
  /** How many of one piece of gear the party can use, and of any other thing it can carry. */
  mostGear: 3,
  most: 9,
  /** The liking that a wanted thing earns, however deep the floor, and the loyalty. */
  liking: 4,
  loyalty: 12,
  /** Chances in a hundred that a monster leaves one: when slain, and when it parts as a friend. */
  dropped: 8,
  partingGift: 20,
};

/** The chance in a hundred that an ordinary Roll of Fate is a knack. */
export const KNACK_CHANCE = 35;
export const GOLD_A_POINT = { gold: 60, most: 10 };

export const CHAMPION = {
  /** In place of its kind's. It grows with the level as any monster's does, and by this much more. */
  health: 27,
  healthALevel: 2,
  armour: 13,
  stages: 3,
  /** The Charisma check for its second stage and its third. */
  difficulty: 15,
  floorsAPoint: 2,
  /** What is taken off that by its weakness, by a companion of its kind, and at most by its regard. */
  easier: { exposed: 4, kin: 2, regard: 3 },
  /** The failed checks after which it will hear no more. */
  patience: 3,
  /** Once its weakness is found: the armour that it loses, and what is left of its blows. */
  exposed: { armour: 3, force: 0.8 },
  /** The share of its health that it mends, and of the party's gold that it steals with a hit. */
  mends: 0.15,
  steals: 0.1,
};

/** How long friends have to speak up about a purchase or a swap. */
export const SAY_SECONDS = 20;

/**
 * How like a saying's example a line must be: to be answered as that in place of a dodge, in place of a line on
 * its subject, and in place of nearly anything.
 */
export const LIKENESS = { faint: 0.57, close: 0.68, same: 0.8 } as const;
