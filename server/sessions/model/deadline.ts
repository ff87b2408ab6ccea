import type { Game } from "../../../shared/engine/game.ts";
import { isAwaited, isPerson, type Session } from "./session.ts";

/** Someone who let the timer run out last time is waited for this long at most. */
const AWAY_SECONDS = 15;

/**
 * The timer runs only while one person keeps another waiting. So a game that nobody is playing
 * stands still, and bots never play on alone.
 */
export function deadlineOf(
  game: Game,
  session: Session,
  running: string | undefined,
  turnSeconds: number,
): string | undefined {
  if (game.turnless) return undefined;

  const people = session.seats.filter(isPerson);
  const awaited = session.seats.filter(
    (sitter, seat) => isPerson(sitter) && isAwaited(game, session, seat),
  );
  const waiting = people.filter((sitter) => !awaited.includes(sitter) && !sitter.away);
  if (session.status !== "playing" || awaited.length === 0 || waiting.length === 0)
    return undefined;

  const seconds = awaited.every(({ away }) => away)
    ? Math.min(turnSeconds, AWAY_SECONDS)
    : turnSeconds;
  const fresh = new Date(Date.now() + seconds * 1000).toISOString();
  return running && running < fresh ? running : fresh;
}
