import type { ThingId } from "../content/things.ts";
import type { NeedId, Topic } from "../content/topics.ts";
import type { Oath } from "../speech/judgment.ts";

/** The ids of its entries in its kind's tables. */
export type Persona = Record<Topic, string>;

/** One meeting with a monster: a fight, or a companion's rest between floors. */
export interface Talk {
  /** What it is waiting to hear. */
  open?: Open;
  /** Its last words, and the topic or subject that they were on. */
  last?: string;
  thread?: string;
  /** What its next line opens with. It never outlasts a move. */
  opening?: string;
  /** Its last few lines that a player can take up, oldest first. */
  hooks?: Hook[];
  /** How many lines it has told of each topic or subject. */
  told: Record<string, number>;
  /** How many lines of each sort have cost no turn. */
  free: Partial<Record<FreeLine, number>>;
  /** How many questions it has asked. */
  asked: number;
  /** It strikes no blow on its next turn. */
  held?: true;
  /** It has been given gold. */
  paid?: true;
  bluffed?: true;
  apologies?: number;
  /** A champion's: the stages of its talk that are done, and the checks that have failed. */
  stage?: number;
  failures?: number;
  /** The party would not give it a thing that it asked for. */
  deniedThing?: true;
  /** The largest share that it has been offered. */
  bestShare?: number;
  /** The tiles that it has told the way to, which it keeps to if asked again. */
  ways?: Partial<Record<"way" | "treasure", number>>;
}

export interface Hook {
  /** The line's fingerprint. */
  line: number;
  /** How many of the players' lines it has heard since it last spoke of this. */
  ago: number;
  /** The places of the replies that it has given. */
  used: number[];
}

export type FreeLine = "greeting" | "question" | "answer" | "haggle";

export type Open =
  | { kind: "question"; id: string }
  /** `need` is what the line meets if it was meant kindly. */
  | { kind: "doubt"; text: string; act: "insult" | "threat"; need?: NeedId }
  | { kind: "vow"; text: string; oath: Oath }
  | { kind: "terms"; text: string; terms: Terms };

export interface Terms {
  price: Price;
  favour: Favour;
  /** The lowest sum or share that it would take. */
  least: number;
  /** The party's offers that were too low. */
  lowOffers: number[];
}

export type Price =
  | { currency: "gold" | "share"; amount: number }
  | { currency: "thing"; thing: ThingId }
  | { currency: "vow"; oath: Oath };

export type Favour = "pass" | "join" | "way" | "treasure" | "weakness" | "goodwill";

export type Parting =
  | { how: "friend" | "paid" | "hurt" | "cheated" | "kin" | "neglect" | "dismissed" }
  | { how: "vow"; vow: string };

export const newTalk = (): Talk => ({ told: {}, free: {}, asked: 0 });
