import type { Result } from "./story.ts";

/** How a game ended for one seat. A spectator, and any seat of a game with one result for all, gets that one. */
export function seatResult(result: Result, seat: number | null): Result {
  const own = result.seats?.[seat ?? -1];
  if (!own) return result;
  const { won, score, rank = result.rank } = own;
  const scoreLines = own.scoreLines ?? (score === result.score ? result.scoreLines : []);
  return { ...result, won, score, rank, scoreLines };
}
