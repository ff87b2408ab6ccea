import { z, type ZodType } from "zod";
import type { Portrait } from "../protocol/player.ts";
import type { Action } from "../protocol/requests.ts";
import type { Chapter, Setup } from "../protocol/session.ts";
import type { Choice, Move, Result, StoryEvent } from "../protocol/story.ts";
import type { Dice } from "./dice.ts";
import type { Table, Viewer } from "./table.ts";

/** A game is a handful of pure functions over plain JSON state. */
export interface Game<
  State = unknown,
  View extends object = object,
  Ending extends Result = Result,
  Memory = unknown,
> {
  /** Lower-case letters, digits and hyphens. Stored games name it, so it never changes. */
  id: string;
  title: string;
  /** A sentence or two for its door. */
  blurb: string;
  seats: { min: number; max: number };
  /** Raise it whenever the stored state changes shape or the same moves would roll differently. */
  version: number;

  start(setup: Setup<Memory>, table: Table): State;
  /** What this seat may do now. */
  choices(state: State, seat: Seat): Choice[];
  /** Whether the game cannot go on without this seat. */
  awaited(state: State, seat: Seat): boolean;
  /** Plays one of the offered choices. `state` is a copy, so it may be changed in place. */
  act(state: State, move: Move, table: Table): State;
  /** Only what this viewer may know. It is also called as each event is told, to make that event's patch. */
  view(state: State, viewer: Viewer): View;
  result(state: State): Ending | null;
  /** A sensible move for an awaited seat, whose player has left or run out of time. */
  bot(state: State, seat: Seat, dice: Dice): Move;

  /** What a new session may send as `options`. Without it, a session may send none. */
  options?: ZodType<Setup["options"]>;
  /** Other stories than its usual one. Each is offered at the door, and has a leaderboard of its own. */
  chapters?: readonly Chapter[];
  /** They type the game's part of the API, and the laws hold the game to them. */
  schemas?: {
    view?: ZodType<View>;
    result?: ZodType<Ending>;
    /** The fields that the server adds to a move for this game. */
    move?: ZodType<object>;
  };
  /** Turns a state stored under version `from` into one for version `from + 1`. */
  upgrade?(state: unknown, from: number): unknown;
  /** Bots from this cast fill the empty seats, up to `seats.max`. */
  cast?: readonly { name: string; portrait: Portrait }[];
  /** These rules with a session's immutable content, which its state refers to by hash. `version` is the one that it began under. */
  withDocuments?(documents: Documents, version?: number): Game<State, View, Ending, Memory>;
  /** Optional choices for a seat whose `choices` are empty, in a game whose programs take any of those for their turn. */
  meanwhile?(state: State, seat: Seat): Choice[];
  /** Whether any one of the awaited seats decides for all. Bots then leave it to the people. */
  anyoneDecides?(state: State): boolean;
  /** Why an action cannot be played, if there is more to say than that it is not among the choices. */
  objection?(state: State, action: Action): string | undefined;
  /** Whether a choice would now reach the creature that an action names as its `target`. */
  reaches?(state: State, choice: string | undefined, target: number): boolean;
  /** Whether every viewer now has the same view, so that it need be worked out only once. */
  sameViewForAll?(state: State): boolean;
  /**
   * The fields in which this seat's view differs from a spectator's, so that the rest need be worked out only
   * once. It must always give the same fields, and in a spectator's view they must never change.
   */
  ownView?(state: State, seat: Seat): Partial<View>;

  turnless?: Turnless<State>;
  clock?: Clock<State>;
  secrets?: Secrets<State>;
  memory?: GameMemory<State, Memory>;
}

/** Nobody waits for a turn: there is no timer, no bot, and no move goes stale by another's. */
export interface Turnless<State> {
  /** What to make of a choice that another seat's move has just taken off the list. */
  late(state: State, seat: Seat, choice: string): Move | undefined;
  /** What is done once for a player who leaves, so that the others are not stuck. */
  parting(state: State, seat: Seat): Move | undefined;
  /** Takes an absent player out of the game, once nobody who is present is awaited, so that it can end. */
  forfeit(state: State, seat: Seat): Move;
}

/** A game's own deadlines. While one runs, the turn timer does not. */
export interface Clock<State> {
  /** The countdown that should be running now, if any. */
  countdown(state: State): Countdown | undefined;
  /** Called, like `act`, when it runs out. That is stored as a move, so a replay needs no clock. */
  timeout(state: State, table: Table): State;
}

export interface Countdown {
  /** A countdown goes on for as long as its id stays the same. A new id starts it afresh. */
  id: string;
  seconds: number;
  /** Shown to everyone beside the time that is left, such as "The vote begins". */
  label: string;
}

/** For secrets that leaving things out of `view`, and giving events an audience, cannot keep. */
export interface Secrets<State> {
  /** Whether each viewer is now told only of their own seat that it is awaited. */
  hidesAwaited?(state: State): boolean;
  /** Who hears this seat's chat now, besides the seat itself. `undefined` is everyone. */
  chatAudience?(state: State, seat: Seat): Viewer[] | undefined;
  /**
   * For the laws: this state with whatever the viewer may not know changed at random. They check that the
   * viewer cannot tell the two apart. `state` is a copy.
   */
  disguise?(state: State, viewer: Viewer, dice: Dice): State;
  /** For the laws: whether this viewer may see the words of an event that was told only to others. */
  mayKnow?(event: StoryEvent, viewer: Viewer): boolean;
}

/** A small JSON value that is kept for each player between games. It comes back in `setup.seats`. */
export interface GameMemory<State, Memory> {
  /** Raise it whenever the value changes shape. */
  version: number;
  /** Turns a value stored under version `from` into one for version `from + 1`. */
  upgrade?(memory: unknown, from: number): unknown;
  /** What to keep for this seat at the end. `latest` is what is kept now, which another game may have changed. */
  next(state: State, seat: Seat, latest: Memory | undefined): Memory;
}

export type Seat = number;
export type Documents = Record<string, string>;
export type { Viewer };

/** The options of a game that declares none. */
export const NO_OPTIONS = /* @__PURE__ */ z.strictObject({});

/** What this seat may do now, with the choices that move the game on first. */
export function choicesOf<State>(game: Game<State>, state: State, seat: Seat): Choice[] {
  const choices = game.choices(state, seat);
  if (!choices.some(({ optional }) => optional)) return choices;
  return choices.toSorted((one, other) => Number(one.optional ?? 0) - Number(other.optional ?? 0));
}

/** Brings a memory that was stored under `version` up to the game's present one. */
export function upgradeMemory({ memory }: Game, stored: unknown, version: number): unknown {
  let value = stored;
  for (let from = version; memory?.upgrade && from < memory.version; from++)
    value = memory.upgrade(value, from);
  return value;
}
