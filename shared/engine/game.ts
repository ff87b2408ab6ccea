import type { ZodType } from "zod";
import type { Portrait } from "../protocol/player.ts";
import type { Action } from "../protocol/requests.ts";
import type { GameCard, Setup } from "../protocol/session.ts";
import type { Choice, Move, Result } from "../protocol/story.ts";
import type { Dice } from "./dice.ts";
import type { Table } from "./table.ts";

/** A game is a handful of pure functions over plain JSON state. */
export interface Game<State = unknown, View extends object = object> extends GameCard {
  /** Raise it whenever the stored state changes shape or the same moves would roll differently. */
  version: number;
  /** Turns a state stored under version `from` into one for version `from + 1`. */
  upgrade?(state: unknown, from: number): unknown;
  /** What a new session may send as `options`. */
  options: ZodType<Setup["options"]>;
  /** Bots from this cast fill the empty seats, up to `seats.max`. */
  cast?: readonly { name: string; portrait: Portrait }[];
  /** These rules with a session's immutable content, which its state refers to by hash. */
  withDocuments?(documents: Documents): Game<State, View>;
  /** Nobody waits for a turn: there is no timer, no bot, and no move goes stale by another's. */
  turnless?: {
    /** What to make of a choice that another seat's move has just taken off the list. */
    late(state: State, seat: Seat, choice: string): Move | undefined;
    /** What is done once for a player who leaves, so that the others are not stuck. */
    parting(state: State, seat: Seat): Move | undefined;
  };

  start(setup: Setup, table: Table): State;
  /** What this seat may do now. */
  choices(state: State, seat: Seat): Choice[];
  /** Whether the game cannot go on without this seat. */
  awaited(state: State, seat: Seat): boolean;
  /** Whether any one of the awaited seats decides for all. Bots then leave it to the people. */
  anyoneDecides?(state: State): boolean;
  /** Why an action cannot be played, if there is more to say than that it is not among the choices. */
  objection?(state: State, action: Action): string | undefined;
  /** Plays one of the offered choices. `state` is a copy, so it may be changed in place. */
  act(state: State, move: Move, table: Table): State;
  /** Only what this viewer may know. */
  view(state: State, viewer: Viewer): View;
  result(state: State): Result | null;

  /** A sensible move for an awaited seat. */
  bot(state: State, seat: Seat, dice: Dice): Move;
}

export type Seat = number;
export type Viewer = Seat | "spectator";
export type Documents = Record<string, string>;
