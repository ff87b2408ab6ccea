import { ABILITIES } from "../../../rules/abilities.ts";

export const STATS = ["health", "gold", "cowardice"] as const;
export type Stat = (typeof STATS)[number];
export const MEASURES = [...STATS, ...ABILITIES];

/** What each has done so far on this expedition. A room can test these, and cannot change them. */
export const RECORDS = ["lies", "promises", "blame", "wounds", "firsts", "losses"] as const;
export type RecordName = (typeof RECORDS)[number];
export const FIGURES = [...MEASURES, ...RECORDS];

/** Each names the one of the living who has the most of a figure. A choice's id holds no colon, so none can clash. */
export const LEADERS = ["cowardice", ...RECORDS].map((figure) => `most:${figure}`);
/** In a text, each becomes the title of an earlier room. */
export const EARLIER_ROOMS = ["room:first", "room:last", "room:worst"];
/** A room with this tag is dealt only as a dungeon's last. */
export const FINALE = "finale";

/** The most that one `<change>` may give or take. */
const CHANGE_BOUNDS = { health: 20, gold: 50, cowardice: 10, trait: 3 };

export const MOST_CHOICES = 9;
export const MOST_BYTES = 64 * 1024;

/** Whom a choice's condition can ask about. */
export const GATE_WHO = ["self", "others", "party", "ghosts"];
/** Whom a resolution can name, besides those who picked a choice. */
export const RESOLUTION_WHO = [
  "party",
  "others",
  "first",
  "last",
  "weakest",
  "healthiest",
  "richest",
  "poorest",
  "roller",
  "found",
  "ghosts",
  ...LEADERS,
];
export const WHO_PREFIXES = ["first", "last", "not"];

// prettier-ignore
export const PICTURES = [
  "pot", "cauldron", "cake", "cheese", "goose", "tankard", "pie", "cleaver", "teapot",
  "skeleton", "coffin", "ghost", "tombstone", "mummy", "vampire", "bell", "reaper", "tree",
  "mushroom", "fairy", "wolf", "bear", "frog", "beehive", "witch", "spider", "owl",
  "boat", "squid", "mermaid", "pirate", "crab", "whale", "anchor", "lighthouse", "parrot",
  "treasure", "gears", "robot", "hourglass", "lever", "lift", "mirror", "cannon", "bomb",
  "books", "scales", "crown", "goblin", "troll", "dragon", "gavel", "dice", "shop",
  "mask", "key", "bridge", "well", "campfire", "door", "coins", "rat", "bed",
  "lyre",
] as const;
export type Picture = (typeof PICTURES)[number];

export type Value =
  | { is: "text"; longest: number }
  | { is: "word"; words: readonly string[] }
  | { is: "number"; min: number; max: number }
  | { is: "id" | "choices" | "who" };

export interface ElementRule {
  about: string;
  attributes: Record<string, Value & { about: string; required?: true }>;
  /** The fewest and the most of each element that it holds. */
  children?: Record<string, [number, number]>;
  /** The length of the longest text that it holds, if it holds text. */
  text?: number;
}

const FLAG = { is: "word", words: ["true", "false"] } as const;
const COUNT = { is: "number", min: 0, max: 999 } as const;
const QUIRK = { is: "text", longest: 32 } as const;
const STAT = { is: "word", words: MEASURES } as const;
const TRAIT = { is: "word", words: ABILITIES } as const;
const REQUIRED = { required: true } as const;

/** The whole grammar. The checker and the XSD are both made from it. */
export const ELEMENTS: Record<string, ElementRule> = {
  room: {
    about: "One room of an expedition.",
    attributes: {
      title: { is: "text", longest: 60, ...REQUIRED, about: "Its name." },
      tags: { is: "text", longest: 120, about: "Words for what is in it, with commas between." },
      next: { is: "text", longest: 80, about: "The id of a room that usually follows it." },
      picture: { is: "word", words: PICTURES, about: "What is drawn for it." },
    },
    children: { intro: [1, 1], choice: [1, MOST_CHOICES], resolution: [1, 40] },
  },
  intro: { about: "What the party finds.", attributes: {}, text: 1500 },
  choice: {
    about: "Something to pick. It is offered to each player for whom its conditions hold.",
    attributes: {
      id: { is: "id", ...REQUIRED, about: "What the rest of the room calls it." },
      label: { is: "text", longest: 100, ...REQUIRED, about: "The words on its button." },
      hint: { is: "text", longest: 140, about: "Small print: what a player should know." },
      ghosts: { ...FLAG, about: "The dead may pick it too, and their picks count." },
    },
    children: { if: [0, 8] },
  },
  resolution: {
    about: "Something that may come of the picks. They are tried in order.",
    attributes: {
      outcome: { is: "word", words: ["success", "failure"], about: "Ends the room." },
      id: { is: "id", about: "A name by which later resolutions can ask whether it was told." },
    },
    children: { if: [0, 8], roll: [0, 3], text: [0, 8], change: [0, 12], award: [0, 4] },
  },
  if: {
    about: "One condition.",
    attributes: {
      chose: { is: "choices", about: "Someone picked this." },
      before: { is: "choices", about: "With chose: it was picked before any of these was." },
      first: { is: "choices", about: "The first pick was this." },
      last: { is: "choices", about: "The last pick was this." },
      most: { is: "choices", about: "This had more picks than any other choice." },
      all: { is: "choices", about: "Everyone picked this." },
      told: { is: "id", about: "The earlier resolution with this id was told." },
      who: { is: "who", about: "Whose stat, trait or quirk. Alone: there is any such person." },
      stat: { is: "word", words: FIGURES, about: "The stat, trait or record to compare." },
      trait: { ...TRAIT, about: "The trait to compare." },
      quirk: { ...QUIRK, about: "One of them has this quirk." },
      atLeast: { ...COUNT, about: "The lowest value, or the fewest picks." },
      atMost: { ...COUNT, about: "The highest value, or the most picks." },
      exactly: { ...COUNT, about: "The one value, or number of picks." },
      every: { ...FLAG, about: "It must be so for all of them, not just for one." },
      not: { ...FLAG, about: "Turns the condition round." },
    },
  },
  roll: {
    about: "A d20 check that must succeed. The ablest of them rolls, and the rest help.",
    attributes: {
      who: { is: "who", ...REQUIRED, about: "Who tries." },
      trait: { ...TRAIT, ...REQUIRED, about: "What they try with." },
      dc: { is: "number", min: 1, max: 30, ...REQUIRED, about: "The total to reach." },
    },
  },
  text: {
    about: "What is told. {pay} becomes the names of those who picked pay.",
    attributes: {},
    text: 1500,
  },
  change: {
    about: "Raises or lowers a stat or a trait.",
    attributes: {
      who: { is: "who", ...REQUIRED, about: "Whose." },
      stat: { ...STAT, about: "The stat or trait to change." },
      trait: { ...TRAIT, about: "The trait to change." },
      by: {
        is: "number",
        min: -CHANGE_BOUNDS.gold,
        max: CHANGE_BOUNDS.gold,
        ...REQUIRED,
        about: "How much.",
      },
      per: { is: "who", about: "Multiplies it by how many these are." },
      split: { ...FLAG, about: "Shares it out among them." },
    },
  },
  award: {
    about: "Gives a quirk, which lasts.",
    attributes: {
      who: { is: "who", ...REQUIRED, about: "Who gets it." },
      quirk: { ...QUIRK, ...REQUIRED, about: "Its name." },
    },
  },
};

export const ID_PATTERN = "[A-Za-z][A-Za-z0-9_\\-]{0,31}";

export const isStat = (name: string | undefined): name is Stat =>
  STATS.some((stat) => stat === name);

export const isRecordName = (name: string): name is RecordName =>
  RECORDS.some((one) => one === name);

export function changeBound(measure: string): number {
  return isStat(measure) ? CHANGE_BOUNDS[measure] : CHANGE_BOUNDS.trait;
}

/** `{pay}`, or `{pay|is|are}` for a word that depends on whether they are one or several. */
export const PLACEHOLDER = /\{([^{}|]*)(?:\|([^{}|]*)\|([^{}|]*))?\}/g;
