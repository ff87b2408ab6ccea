import type { Game } from "../../../shared/engine/game.ts";
import type { Told } from "../../../shared/engine/table.ts";
import { hidesAwaited, isAwaited, isPerson, type Session } from "./session.ts";

/** Someone who let the timer run out last time is waited for this long at most, once the story is told. */
const AWAY_SECONDS = 15;
/** The clients' usual pace, with something over for breaths and dice. */
const MS_PER_CHARACTER = 25;

/**
 * When the turn timer runs out. It runs only while one person keeps another waiting. So a game that nobody is
 * playing stands still, and bots never play on alone.
 */
export function deadlineOf(
  game: Game,
  session: Session,
  running: string | undefined,
  turnSeconds: number,
): string | undefined {
  if (game.turnless || session.clock) return undefined;

  const people = session.seats.filter(isPerson);
  const awaited = session.seats.filter(
    (occupant, seat) => isPerson(occupant) && isAwaited(game, session, seat),
  );
  const waiting = people.filter((occupant) => !awaited.includes(occupant) && !occupant.away);
  if (session.status !== "playing" || awaited.length === 0 || waiting.length === 0)
    return undefined;

  // A shorter wait would tell everyone that it is the absent player who is awaited.
  const shorter = awaited.every(({ away }) => away) && !hidesAwaited(game, session);
  const least = Math.min(turnSeconds, AWAY_SECONDS);
  const telling = Math.max(0, (session.toldBy ?? 0) - Date.now()) / 1000;
  const fresh = fromNow(Math.max(shorter ? 0 : turnSeconds, telling + least));
  return running && running < fresh ? running : fresh;
}

/**
 * When these events will have been told, after those that are being told now. It is at most a turn away.
 * Secret events are left out, since a deadline would give their length away.
 */
export function endOfTelling({ toldBy = 0 }: Session, told: Told[], turnSeconds: number): number {
  const now = Date.now();
  let characters = 0;
  for (const { event, audience } of told) if (!audience) characters += event.text.length;
  return Math.min(Math.max(now, toldBy) + characters * MS_PER_CHARACTER, now + turnSeconds * 1000);
}

/** The countdown that the game asks for. One that is running already keeps its end. */
export function clockOf(game: Game, { status, match, clock }: Session): Session["clock"] {
  const wanted = status === "playing" ? game.clock?.countdown(match.state) : undefined;
  if (!wanted) return undefined;

  const { id, label, seconds } = wanted;
  if (clock?.id !== id) return { id, label, endsAt: fromNow(seconds) };
  return clock.label === label ? clock : { ...clock, label };
}

export const fromNow = (seconds: number): string =>
  new Date(Date.now() + seconds * 1000).toISOString();
