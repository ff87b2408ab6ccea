import type { Game } from "../../shared/engine/game.ts";
import type { Setup } from "../../shared/protocol/session.ts";
import type { Move } from "../../shared/protocol/story.ts";
import type { Routes } from "../platform/http/routing.ts";
import { Problem } from "../platform/problem.ts";
import type { Services } from "../sessions/runtime/services.ts";
import type { Session } from "../sessions/model/session.ts";
import type { Store, Write } from "../platform/store/store.ts";

export type Prepared = Pick<Setup, "documents" | "prepared" | "unranked">;

/** A game's rules, with whatever it needs from the world outside them. */
export interface HostedGame extends Game {
  /** Puts the game's own content in the store. It runs at every start. */
  stock?(store: Store): Promise<void>;
  /** Settles what the rules may not, such as which rooms the pool offers. It must change nothing. */
  prepare?(store: Store, session: Session): Promise<Prepared>;
  /** Adds to a move that has been checked what the rules may not find out for themselves. */
  prepareMove?(services: Services, session: Session, move: Move): Promise<Move>;
  /** What outlasts the session, to be stored in the same transaction as the moves that led to it. */
  settle?(before: Session, after: Session): Write | undefined;
  routes?: Routes;
}

export type Games = readonly HostedGame[];

export function findGame(games: Games, id: string): HostedGame {
  const game = games.find((candidate) => candidate.id === id.toLowerCase());
  if (game) return game;

  const ids = games.map((candidate) => candidate.id).join(", ");
  throw new Problem(404, "unknown_game", `There is no game called "${id}". The games are: ${ids}.`);
}
