import type { Game, Seat } from "../../shared/engine/game.ts";
import type { Match } from "../../shared/engine/match.ts";
import type { Told } from "../../shared/engine/table.ts";
import type { Setup, Status, Visibility } from "../../shared/protocol/session.ts";
import type { Choice, Move, Result } from "../../shared/protocol/story.ts";
import type { Write } from "../store/store.ts";

/** One game and the people at it. It is plain JSON, and is replaced whole at every change. */
export interface Session {
  id: string;
  game: string;
  code: string;
  visibility: Visibility;
  status: Status;
  /** Kept as it was given, so that a later change to the scoring rewrites nobody's past. */
  result: Result | null;
  /** Rises by one with every stored change. */
  revision: number;
  seed: string;
  seedChosen: boolean;
  /** The UTC day of a daily game. */
  daily?: string;
  seats: Sitter[];
  /** With the seed and the moves, all that a replay needs. */
  began: { version: number; setup: Setup };
  match: Match;
}

export interface Sitter {
  playerId: string;
  name: string;
  /** The turn at which this seat last moved or was asked something new. Earlier ones are stale. */
  askedAt: number;
}

/** A session's next state, and all that is stored with it. */
export interface Change {
  session: Session;
  told: Told[];
  move?: Move;
  /** More to write in the same transaction. */
  also?: Write;
}

export const UNDER_WAY: Status[] = ["lobby", "playing"];

export const isOver = ({ status }: Session): boolean => !UNDER_WAY.includes(status);

export function choicesFor(game: Game, session: Session, seat: Seat): Choice[] {
  return isOver(session) ? [] : game.choices(session.match.state, seat);
}

export function isAwaited(game: Game, session: Session, seat: Seat): boolean {
  return !isOver(session) && game.awaited(session.match.state, seat);
}

export function standingOf(game: Game, match: Match): Pick<Session, "status" | "result"> {
  const result = game.result(match.state);
  if (!result) return { status: "playing", result };
  return { status: result.won ? "won" : "lost", result };
}
