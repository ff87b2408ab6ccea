import type { SpeechAct } from "../content/speech-acts.ts";
import type { Leaning, Oath } from "../speech/judgment.ts";
import type { CallingId } from "../content/callings.ts";
import type { ChampionId } from "../content/champions/index.ts";
import type { EndingId } from "../content/endings.ts";
import type { KnackId } from "../content/knacks.ts";
import type { PlaceId } from "../content/places/index.ts";
import type { ThingId } from "../content/things.ts";
import type { KindId, TemperId } from "../content/kinds.ts";
import type { NeedId, Topic } from "../content/topics.ts";
import type { Lore, Veteran, Way } from "./legacy.ts";
import type { Parting, Persona, Talk } from "./talk.ts";

export interface DonjonState {
  players: number;
  /** The players' own, by seat. */
  names: string[];
  phase: Phase;
  floor: Floor;
  /** The three heroes, living or dead, and then the companions. */
  party: Member[];
  gold: number;
  /** How many of each thing the party has. */
  pack: Partial<Record<ThingId, number>>;
  boons: Boons;
  /** Fate's last boon and the two for which it may be traded, until the party sets off. */
  trade?: { held: Boon; others: Boon[] };
  /** A purchase or a swap on which the players are having their say. */
  motion?: Motion;
  /** In the order in which they are met, and how each so far was passed. */
  champions: ChampionId[];
  passed: { who: ChampionId; way: Way }[];
  ending?: EndingId;
  /** What the players know, from this run and their earlier ones. */
  lore: Lore;
  /** Companions from earlier runs who may come along, until the party sets off; and the name of one who did. */
  veterans: Veteran[];
  brought?: string;
  vows: Vow[];
  /** Companions who left, and may be met again. */
  formerAllies: Monster[];
  /** Monsters who stood aside or ran, and may be met again. */
  acquaintances: Monster[];
  /** Companions who have turned, and attack as soon as there is room in a fight. */
  traitors: Monster[];
  /** Broken vows and unpaid promises. Word gets round. */
  infamy: { vows: number; debts: number };
  /** For each kind, promises kept to it less promises broken. */
  repute: Partial<Record<KindId, number>>;
  /** Fingerprints of what the players have said lately, and the monsters, oldest first. */
  linesSaid: number[];
  linesHeard: number[];
  /** The last few lines of the present talk, each with its speaker. */
  recent: string[];
  /** The id of the monster who spoke last. */
  lastSpeaker?: number;
  tally: Tally;
  nextId: number;
}

export type Phase =
  | { kind: "explore" }
  | { kind: "stairs" }
  | { kind: "fight"; fight: Fight }
  /** Between floors. `waiting` is the companions who have not had their talk; the first is addressed. */
  | { kind: "rest"; waiting: number[] }
  | { kind: "over"; cause: string; home?: true };

export interface Motion {
  /** Tells it from any earlier one. */
  id: number;
  choice: string;
  label: string;
  /** Seats. The first is the one who proposed it. */
  ayes: number[];
  noes: number[];
}

/** A tile is its place in the maze's text: `y * size + x`. */
export type Tile = number;
/** North, east, south, west. */
export type Facing = 0 | 1 | 2 | 3;

export interface Maze {
  size: number;
  /** `#` for wall and `.` for floor. */
  tiles: string;
  start: Tile;
  stairs: Tile;
  /** The heart of the champion's hall. */
  lair?: Tile;
  gold: Tile[];
}

export interface Floor extends Maze {
  depth: number;
  /** For each tile: 0 unseen, 1 seen, 2 stood on. */
  seen: string;
  at: Tile;
  cameFrom: Tile;
  facing: Facing;
  champion?: Monster;
  championPassed?: true;
  places: Place[];
  /** A hidden store that the party has been told of. It is among `gold` until it is found. */
  cache?: Tile;
  trail?: Trail;
  stepsSinceFight: number;
  camps: number;
}

export interface Place {
  kind: PlaceId;
  tile: Tile;
  /** The ids of the options that have been tried. */
  tried: string[];
  /** One that has been sold is null. */
  wares?: (ThingId | null)[];
  closed?: true;
}

/** A way that a monster has told. */
export interface Trail {
  tiles: Tile[];
  /** Nothing wanders on it. */
  quiet?: true;
  /** The name of who told it, if it leads nowhere. */
  liar?: string;
}

export interface Conditions {
  /** Turns left. */
  poisoned?: number;
  bound?: true;
  prone?: true;
  guarding?: true;
  challenging?: true;
  blessed?: true;
  inspired?: true;
}

interface Body {
  id: number;
  name: string;
  level: number;
  experience: number;
  /** At 0 it is down, and after the fight may be dead. */
  hp: number;
  maxHp: number;
  dead?: true;
  conditions: Conditions;
}

export interface Hero extends Body {
  calling: CallingId;
  /** Skills or spell slots used since the last camp. */
  spent: number;
}

/** A foe, or a companion. */
export interface Monster extends Body {
  kind: KindId;
  temper: TemperId;
  rank: "common" | "veteran" | "champion";
  shiny?: true;
  former?: true;
  /** The champion that it is, or was before it joined. */
  who?: ChampionId;
  /** As a champion: its weakness has been found, and how many moves it has made. */
  exposed?: true;
  moves?: number;
  /** As a champion: it has backed off once, and will not again. */
  cornered?: true;
  /** As a companion: the seat of a player who leads it. */
  ledBy?: number;

  persona: Persona;
  /** What it has told of itself. */
  known: Topic[];
  /** What the party's words have met. */
  met: NeedId[];
  talk: Talk;
  /** How it last parted from the party. */
  parting?: Parting;

  liking: number;
  anger: number;
  /** How much of each sort of talk it has heard in this fight. */
  tricks: Partial<Record<SpeechAct, number>>;
  /** The ids of members of the party. */
  insultedBy?: number;
  hurtBy?: number;
  leaning?: Leaning;
  /** The round in which it was promised gold that has not come. */
  promisedIn?: number;
  /** The sum, if the party named one. */
  promisedGold?: number;
  /** The parts of a hundred of the loot that it has been promised. */
  cut?: number;
  /** The party has turned down its offer to join. */
  spurned?: true;

  /** From 0 to 100, as a companion. */
  loyalty: number;
}

export type Member = Hero | Monster;

export interface Fight {
  /** Those who are still against the party. */
  monsters: Monster[];
  /** Ids, by initiative. */
  order: number[];
  turn: number;
  /** Whether the present turn's poison, bindings and so on have been dealt with. */
  turnBegun: boolean;
  round: number;
  /** A monster's id. */
  addressed: number;
  /** The heroes who will attack when their turn comes, without being asked. */
  pressing: number[];
  /** The heroes who have spent their next turn already, by speaking up. */
  spoken?: number[];
  /** Companions hold back while the heroes are talking. */
  truce: boolean;
  vowed: boolean;
  /** The last move was a line that was not understood. */
  unsure?: true;
  /** The id of a monster that is waiting to hear whether it may join. */
  offer?: number;
  /** The id of a companion for each signature move made. */
  signatures?: number[];
  lastStands?: number;
  record: FightRecord;
}

/** What the companions will judge. */
export interface FightRecord {
  met: KindId[];
  slain: KindId[];
  spared: number;
  experience: number;
  loot: number;
  shinies: number;
  found?: ThingId[];
  /** What a champion has taken, which comes back if it is passed. */
  stolen?: number;
  fled?: true;
  /** The floor's champion was slain, recruited or talked aside. */
  champion?: true;
  /** Who struck the last blow against the party. */
  lastBlow?: string;
}

export type Deed = Oath["deed"];

export interface Vow extends Oath {
  /** The ids of all who heard it. */
  swornTo: number[];
  /** It was the price of something, and binds on this floor whoever is listening. */
  bargained?: true;
}

export type Gift = "damage" | "health" | "criticals" | "flurry" | "slots" | "gold";
export type Boons = Record<Gift, number> & { legendary: Legend[]; knacks: KnackId[] };

/** What one Roll of Fate gives. */
export interface Boon {
  gift?: { to: Gift; size: number };
  knack?: KnackId;
}
export type Legend = "silverTongue" | "dragonhide" | "thirstingSteel" | "secondDawn";

export interface Tally {
  fights: number;
  slain: number;
  spared: number;
  recruited: number;
  champions: number;
  vowsKept: number;
}
