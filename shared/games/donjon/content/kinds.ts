import type { Effect } from "./effects.ts";
import type { SpeechAct } from "./speech-acts.ts";

/** What a monster may ask for: gold, a share of the loot, or a vow not to kill its kind. */
export type Currency = "gold" | "share" | "vow";

export type Affliction = "poisoned" | "bound" | "prone";

export interface Kind {
  name: string;
  plural: string;
  names: string[];
  firstFloor: number;

  /** At level 1. */
  health: number;
  armour: number;
  attackBonus: number;
  damageDie: number;
  initiative: number;
  charisma: number;
  weapon: string;
  /** What its hits may do from the third floor on. */
  inflicts?: Affliction;
  experience: number;
  signature: Signature;

  /** The Persuasion difficulty before any liking. */
  resolve: number;
  /** How it takes each sort of talk, from -1 to 1. Whatever is left out is as in `USUAL_TASTES`. */
  tastes: Partial<Record<SpeechAct, number>>;
  /** What it thinks a proper gift, for each of its levels. With none, gold means nothing to it. */
  price?: number;
  /** What it asks for a favour, and for coming along. */
  asks: { favour: Currency; joining: Currency };
  /** What it minds as a companion. */
  values: { mercy: number; greed: number; kin: number; vows: number };
  /** For the player who has met one. */
  tell: string;
}

/** What it does once in a fight, as a companion. */
export interface Signature {
  name: string;
  detail: string;
  /** Follows its name. */
  tells: string;
  at: "one" | "all" | "nobody";
  /** What the damage is multiplied by. */
  force?: number;
  inflicts?: Affliction;
  effect?: Effect;
  /** It takes gold from its target, or draws every attack for the rest of the fight. */
  also?: "steals" | "guards";
}

const USUAL_TASTES: Partial<Record<SpeechAct, number>> = {
  kindness: 0.2,
  threat: -0.8,
  insult: -1,
};

export const KINDS = {
  slime: {
    name: "slime",
    plural: "slimes",
    names: [
      "Blib",
      "Oozle",
      "Puddle",
      "Glop",
      "Wibble",
      "Jellicoe",
      "Splot",
      "Dribs",
      "Mung",
      "Gloop",
    ],
    firstFloor: 1,
    health: 8,
    armour: 9,
    attackBonus: 2,
    damageDie: 4,
    initiative: -1,
    charisma: 0,
    weapon: "Wet slap",
    inflicts: "bound",
    experience: 8,
    signature: {
      name: "Engulf",
      detail: "Hits, and holds it fast",
      tells: "gives somebody a hug",
      at: "one",
      inflicts: "bound",
      effect: "web",
    },
    resolve: 22,
    tastes: { kindness: 1, joke: 1, plea: 0.2 },
    price: 0.1,
    asks: { favour: "vow", joining: "vow" },
    values: { mercy: 3, greed: 0, kin: 2, vows: 1 },
    tell: "Wants to be liked, and to laugh.",
  },
  goblin: {
    name: "goblin",
    plural: "goblins",
    names: [
      "Snag",
      "Grub",
      "Nitch",
      "Skab",
      "Wort",
      "Fleck",
      "Gristle",
      "Yark",
      "Midge",
      "Rickets",
    ],
    firstFloor: 1,
    health: 8,
    armour: 12,
    attackBonus: 3,
    damageDie: 5,
    initiative: 2,
    charisma: 0,
    weapon: "Rusty knife",
    inflicts: "prone",
    experience: 10,
    signature: {
      name: "Kneecap",
      detail: "Hits, and knocks it down",
      tells: "goes in low",
      at: "one",
      force: 1.3,
      inflicts: "prone",
    },
    resolve: 23,
    tastes: { gold_offer: 0.9, respect_strength: 1, kindness: 0, threat: -0.4, plea: -0.3 },
    price: 6,
    asks: { favour: "gold", joining: "gold" },
    values: { mercy: -1, greed: 3, kin: 1, vows: 1 },
    tell: "Wants gold, and to be thought tough.",
  },
  bandit: {
    name: "bandit",
    plural: "bandits",
    names: [
      "Moll",
      "Two-Purse",
      "Lefty",
      "Jinx",
      "Old Tuesday",
      "Sly Meg",
      "Cutty",
      "Dodger",
      "Half-Inch",
      "Nan",
    ],
    firstFloor: 2,
    health: 11,
    armour: 13,
    attackBonus: 3,
    damageDie: 6,
    initiative: 1,
    charisma: 3,
    weapon: "Cudgel",
    inflicts: "prone",
    experience: 13,
    signature: {
      name: "Cutpurse",
      detail: "Hits hard, and takes its gold",
      tells: "does it the professional way",
      at: "one",
      force: 1.6,
      also: "steals",
    },
    resolve: 23,
    tastes: { fair_cut: 1.1, gold_offer: 0.3, bargain: 0.3, kindness: 0, flattery: -0.2 },
    price: 12,
    asks: { favour: "gold", joining: "share" },
    values: { mercy: 0, greed: 3, kin: 1, vows: 3 },
    tell: "Wants a fair share, for once.",
  },
  snake: {
    name: "snake person",
    plural: "snake people",
    names: [
      "Sessily",
      "Issk",
      "Ssorrel",
      "Vash",
      "Thessaly",
      "Ossian",
      "Sisk",
      "Hesper",
      "Zass",
      "Essme",
    ],
    firstFloor: 3,
    health: 11,
    armour: 13,
    attackBonus: 4,
    damageDie: 5,
    initiative: 3,
    charisma: 4,
    weapon: "Fangs",
    inflicts: "poisoned",
    experience: 15,
    signature: {
      name: "Small Print",
      detail: "Bites and poisons every monster",
      tells: "draws everyone's attention to the fangs",
      at: "all",
      force: 0.5,
      inflicts: "poisoned",
      effect: "poison",
    },
    resolve: 24,
    tastes: { patience: 1, bargain: 1, flattery: -0.3, joke: -0.2 },
    asks: { favour: "vow", joining: "share" },
    values: { mercy: 1, greed: 1, kin: 2, vows: 4 },
    tell: "Will not be hurried, and loves a clever deal.",
  },
  rock: {
    name: "rock entity",
    plural: "rock entities",
    names: [
      "Old Schist",
      "Tor",
      "Gneiss",
      "Cairn",
      "Dolmen",
      "Scree",
      "Basalt",
      "Flint",
      "Marl",
      "Lode",
    ],
    firstFloor: 4,
    health: 15,
    armour: 14,
    attackBonus: 2,
    damageDie: 8,
    initiative: -3,
    charisma: -1,
    weapon: "Landslide",
    inflicts: "prone",
    experience: 19,
    signature: {
      name: "Bulwark",
      detail: "Draws every attack, with +3 armour",
      tells: "gets in the way, geologically",
      at: "nobody",
      also: "guards",
      effect: "quake",
    },
    resolve: 24,
    tastes: { quiet_respect: 1.1, patience: 0.3, joke: -0.4, flattery: -0.2 },
    asks: { favour: "vow", joining: "vow" },
    values: { mercy: 2, greed: -1, kin: 4, vows: 3 },
    tell: "Wants quiet, and to be honoured.",
  },
  dragon: {
    name: "dragon",
    plural: "dragons",
    names: [
      "Vermilia",
      "Auroch",
      "Cinderax",
      "Old Gules",
      "Pyrrha",
      "Smoulder",
      "Orpiment",
      "Ignatia",
      "Brazier",
      "Tarnish",
    ],
    firstFloor: 5,
    health: 18,
    armour: 14,
    attackBonus: 4,
    damageDie: 8,
    initiative: 1,
    charisma: 2,
    weapon: "Flame",
    experience: 26,
    signature: {
      name: "Breath",
      detail: "Burns every monster",
      tells: "clears its throat",
      at: "all",
      force: 1.1,
      effect: "fire",
    },
    resolve: 26,
    tastes: { flattery: 1, courage: 1, kindness: 0, threat: -1, plea: -0.4 },
    price: 25,
    asks: { favour: "gold", joining: "gold" },
    values: { mercy: -1, greed: 2, kin: 3, vows: 2 },
    tell: "Expects praise, respects nerve, and knows real treasure.",
  },
} satisfies Record<string, Kind>;

export type KindId = keyof typeof KINDS;
export const KIND_IDS = Object.keys(KINDS).filter((id): id is KindId => id in KINDS);

export const kindOf = ({ kind }: { kind: KindId }): Kind => KINDS[kind];

export function tasteFor(monster: { kind: KindId }, act: SpeechAct): number {
  return kindOf(monster).tastes[act] ?? USUAL_TASTES[act] ?? 0;
}

export interface Temper {
  /** What liking and anger are multiplied by. */
  warmth: number;
  heat: number;
  /** It runs at this share of its health. */
  nerve: number;
  /** Whom it goes for when it has no grudge. */
  preysOn: "weakest" | "strongest" | "anyone";
}

export const TEMPERS = {
  timid: { warmth: 1, heat: 0.7, nerve: 0.4, preysOn: "weakest" },
  cheerful: { warmth: 1.2, heat: 0.8, nerve: 0.15, preysOn: "anyone" },
  proud: { warmth: 0.9, heat: 1.3, nerve: 0, preysOn: "strongest" },
  sly: { warmth: 0.9, heat: 1, nerve: 0.25, preysOn: "weakest" },
  surly: { warmth: 0.8, heat: 1.2, nerve: 0.1, preysOn: "anyone" },
  dreamy: { warmth: 1.1, heat: 0.7, nerve: 0.1, preysOn: "anyone" },
} satisfies Record<string, Temper>;

export type TemperId = keyof typeof TEMPERS;
export const TEMPER_IDS = Object.keys(TEMPERS).filter((id): id is TemperId => id in TEMPERS);
