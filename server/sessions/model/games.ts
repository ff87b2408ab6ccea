import { isDeepStrictEqual } from "node:util";
import type { Game } from "../../../shared/engine/game.ts";
import type { Chapter, Setup } from "../../../shared/protocol/session.ts";
import type { Move } from "../../../shared/protocol/story.ts";
import type { BlindWrite } from "../../platform/database/step.ts";
import { Problem } from "../../platform/problem.ts";
import type { Write } from "../../platform/store/store.ts";
import type { Session } from "./session.ts";

export type Prepared = Pick<Setup, "documents" | "prepared" | "unranked" | "trial">;

/** What a game's sessions need from the world outside its rules. */
export interface SessionHooks<State = unknown> {
  /**
   * Settles what the rules may not, such as which rooms the pool offers. It must change nothing: it is also
   * called to check a lobby's options. The session's other work does not wait for it.
   */
  prepare?(session: Session, why: { onlyToCheck: boolean }): Promise<Prepared>;
  /** Is awaited before a stored session's `withDocuments`, which can then be quick however large they are. */
  loadDocuments?(hashes: string[], version?: number): Promise<unknown>;
  /**
   * Adds to a valid move what the rules may not find out for themselves. The result is stored as the move,
   * so a replay need not ask again. If it gives a promise, the session's other work does not wait for it.
   */
  prepareMove?(session: Session<State>, move: Move): Move | Promise<Move>;
  /** What outlasts the session, to be stored in the same transaction as the moves that led to it. */
  afterMoves?(before: Session<State | null>, after: Session<State>): Write | BlindWrite | undefined;
  /** Whether this reader's copy of the replay holds the text of its documents. Without this hook, it does. */
  showsDocuments?(session: Session, reader: { id: string } | undefined): Promise<boolean>;
}

/** A game that this server runs. */
export interface LoadedGame {
  game: Game;
  hooks: SessionHooks;
}

/** By id, in the order of their doors. */
export type Games = ReadonlyMap<string, LoadedGame>;

export function findGame(games: Games, id: string): LoadedGame {
  const found = games.get(id.toLowerCase());
  if (found) return found;

  const ids = [...games.keys()].join(", ");
  throw new Problem(404, "unknown_game", `There is no game called "${id}". The games are: ${ids}.`);
}

/** For a query's `in`, whose list may not be empty. */
export const loadedIds = (games: Games): string[] => ["", ...games.keys()];

export function findChapter({ title, chapters = [] }: Game, id: string): Chapter {
  const found = chapters.find((chapter) => chapter.id === id);
  if (found) return found;

  const ids = chapters.map((chapter) => chapter.id).join(", ") || "none";
  throw new Problem(
    404,
    "unknown_chapter",
    `${title} has no chapter "${id}". Its chapters are: ${ids}.`,
  );
}

/** The one whose options a session has. */
export const chapterPlayed = ({ chapters }: Game, options: Setup["options"]): Chapter | undefined =>
  chapters?.find((chapter) =>
    Object.entries(chapter.options).every(([name, value]) =>
      isDeepStrictEqual(options[name], value),
    ),
  );
