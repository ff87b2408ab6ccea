import type { Ability } from "../../../rules/abilities.ts";
import type { Picture, RecordName, Stat } from "./vocabulary.ts";

/** A room that has passed the checker. docs/rooms.md describes the XML that it comes from. */
export interface Room {
  title: string;
  /** In lower case. */
  tags: string[];
  next?: string;
  picture?: Picture;
  intro: string;
  choices: RoomChoice[];
  resolutions: Resolution[];
}

export interface RoomChoice {
  id: string;
  label: string;
  hint?: string;
  /** The dead may pick it too. */
  ghosts: boolean;
  conditions: Condition[];
}

export interface Resolution {
  line: number;
  id?: string;
  outcome?: Outcome;
  conditions: Condition[];
  /** Made only when every condition holds. */
  rolls: Trial[];
  effects: Effect[];
}

export type Outcome = "success" | "failure";
/** What a room can change, and what it can test. */
export type Measure = Stat | Ability;
export type Figure = Measure | RecordName;

/** A choice's id, a word such as `party`, or one of `first:`, `last:` and `not:` before an id. */
export type Who = string;

export interface Range {
  min: number;
  max: number;
}

export type Condition = { not: boolean } & (PickTest | PersonTest | { test: "told"; id: string });

export type PickTest =
  | { test: "chose"; ids: string[]; range: Range }
  | { test: "first" | "last" | "most" | "all"; ids: string[] }
  | { test: "before"; ids: string[]; later: string[] };

export type PersonTest = { who: Who; every: boolean } & (
  | { test: "measure"; measure: Figure; range: Range }
  | { test: "quirk"; quirk: string }
  | { test: "anyone" }
);

export interface Trial {
  who: Who;
  trait: Ability;
  difficulty: number;
}

export type Effect =
  { effect: "text"; text: string } | Change | { effect: "award"; who: Who; quirk: string };

export interface Change {
  effect: "change";
  who: Who;
  measure: Measure;
  by: number;
  /** Multiplies it by how many these are. */
  per?: Who;
  /** Shares it out, where otherwise each gets all of it. */
  split: boolean;
}

export interface RoomProblem {
  line: number;
  column: number;
  severity: "error" | "warning";
  message: string;
  /** The same without XML's words, to stand beside a form's field. */
  say?: string;
  /** The attribute that is missing, which has no place of its own. */
  lacks?: string;
}

export const conditionsOf = ({ choices, resolutions }: Room): Condition[] =>
  [...choices, ...resolutions].flatMap((part) => part.conditions);
