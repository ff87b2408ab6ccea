import { training } from "../../shared/games/training/game.ts";
import { Problem } from "../problem.ts";
import { hostedExpedition } from "./expedition/hosted.ts";
import type { HostedGame } from "./hosting.ts";

export type Games = readonly HostedGame[];

/** Every game that the server offers. Adding one is adding it here. */
export const GAMES: Games = [training, hostedExpedition];

export function findGame(games: Games, id: string): HostedGame {
  const game = games.find((candidate) => candidate.id === id.toLowerCase());
  if (game) return game;

  const ids = games.map((candidate) => candidate.id).join(", ");
  throw new Problem(404, "unknown_game", `There is no game called "${id}". The games are: ${ids}.`);
}
