import type { SpeechAct } from "./speech-acts.ts";
import type { FormId } from "./forms.ts";
import type { Currency, KindId, TemperId } from "./kinds.ts";
import type { AnsweredSaying } from "./sayings.ts";
import type { Occasion } from "./occasions.ts";

/** All that one kind of monster can say. Ids are stored in games, so an entry keeps its id. */
export interface Voice {
  lines: Record<Occasion, Line[]>;
  /** A monster prefers its own temper's lines. */
  tempers: Record<TemperId, Partial<Record<Occasion, Line[]>>>;
  selves: Selves;
  /** What it asks of its own accord. */
  questions: Question[];
  /** What it can chat about. `ask_more` goes on with the one that its last line mentioned. */
  subjects: Record<string, Subject>;
  /** To a line of a common shape, on a subject that it does not have. */
  retorts: Record<FormId, string[]>;
  /** To what players often say. */
  sayings: Record<AnsweredSaying, string>;
  /** Its replies when a player takes up one of its lines. */
  followUps: FollowUps;
  /** The words of a short answer, such as "they don't", that it says in its own way. */
  accent: Record<string, string>;
  /** As a companion, on another companion of each kind, who is `{other}`. */
  fellows: Record<KindId, string[]>;
  /** Lines to its kind's taste that a player can tap. */
  pleasantries: [act: SpeechAct, text: string][];
}

/** A line that ends in a question mark is a `Question`, so that the rules follow it up. */
export type Line = string | Question;

/**
 * Words and phrases, with commas between: "hat, helmet, head gear". Letter case, apostrophes,
 * doubled letters and the endings -s, -ed and -ing make no difference.
 */
export type Cues = string;

/** A question, a riddle or a demand. */
export interface Question {
  id: string;
  text: string;
  /** Two to four. */
  answers: Answer[];
  /** Its reply to words that are none of them. */
  otherwise: string;
}

export interface Answer {
  /** The player's words, offered to tap. */
  say: string;
  /** A typed line gives this answer by a cue, a number in the range, an intent or an act, in that order. */
  cues?: Cues;
  range?: [least: number, most: number];
  intent?: "yes" | "no" | "unsure";
  acts?: SpeechAct[];
  reply: string;
  pleases?: TemperId[] | "all";
  /** These tempers take it badly, and say this in place of `reply`. */
  irks?: [tempers: TemperId[], reply: string];
  /** After its reply it names terms. */
  asksFor?: Currency;
}

export interface Subject {
  /** Beside any in `COMMON_CUES`. */
  cues?: Cues;
  /** Told in order, one each time that it comes up. The first answers the likeliest question. */
  lines: string[];
  /** To a promise or an offer about it, it says this, and names terms that exist. */
  offered?: [reply: string, asksFor: Currency];
}

/** By the exact words of the line that is taken up: the replies to a question about it, and to a remark on it. */
export type FollowUps = Record<string, { asked?: FollowUp[]; told?: FollowUp[] }>;

/** A reply with no cues comes last, and must fit whatever else is asked or said about the line. */
export type FollowUp = [cues: Cues, reply: string] | string;

/** One of each is dealt to every monster. */
export interface Selves {
  job: Record<string, Fact>;
  boss: Record<string, Fact>;
  grievance: Record<string, Need>;
  want: Record<string, Need>;
  secret: Record<string, Secret>;
}

export interface Fact {
  /** For its card: a few words with no full stop, such as "Toll collector, second class". */
  note: string;
  /** Its answer when asked. */
  tells: string;
  /** Told in order when it is asked for more. */
  more: string[];
  cues: Cues;
}

/** A want or a grievance, which the right words meet. */
export interface Need extends Fact {
  /** The player's words that meet it, offered to tap once it is known. */
  say: string;
  /** Its reply to any words that meet it. */
  met: string;
  /** What it wants is to be asked, so a question can meet it. */
  byAsking?: true;
}

/** A confidence that leads up to something true of the maze, which the rules then tell. */
export interface Secret {
  note: string;
  tells: string;
  reveals: "quiet way" | "gold";
}
