import { Problem } from "../../platform/problem.ts";
import { isBarred, refuseIfBarred } from "./access.ts";
import { LOBBY_HOURS, oldestLobby } from "./calendar.ts";
import { findSeat, isOver, type Session } from "./session.ts";

type Caller = { id: string } | undefined;

const KEPT_MINUTES = 2;

/** Throws the reason, if someone who has no seat cannot take one now. */
export function refuseNewcomer(session: Session, player: Caller): void {
  refuseIfBarred(session, player);
  const refusal = whyClosed(session) ?? whyKept(session, player);
  if (refusal) throw refusal;
}

export function admits(session: Session, player: Caller): boolean {
  if (session.status !== "lobby" || isBarred(session, player)) return false;
  return !whyClosed(session) && !whyKept(session, player);
}

/** The ids of the last game's players who have no seat in this one. */
export const stillToCome = (session: Session): string[] =>
  session.expected.filter((id) => findSeat(session, { id }) < 0);

export function whyClosed(session: Session): Problem | undefined {
  if (isOver(session) || (session.status === "lobby" && session.openedAt < oldestLobby())) {
    const why = isOver(session)
      ? "its game is over"
      : `its lobby is more than ${LOBBY_HOURS} hours old`;
    return new Problem(409, "session_over", `That code has expired: ${why}. Ask for a new one.`);
  }
  if (session.status === "playing") {
    const detail = "That party has already set out. Ask them to play again with you.";
    return new Problem(409, "session_started", detail);
  }
  if (session.seats.length < session.size) return undefined;
  const detail = `That party is full: all ${session.size} seats are taken.`;
  return new Problem(409, "session_full", detail);
}

function whyKept(session: Session, player: Caller): Problem | undefined {
  const { expected, seats, size, openedAt } = session;
  const lapsed = Date.now() > Date.parse(openedAt) + KEPT_MINUTES * 60_000;
  if (lapsed || expected.includes(player?.id ?? "")) return undefined;
  if (seats.length + stillToCome(session).length < size) return undefined;

  const detail = `The free seats are kept for the last game's players, for ${KEPT_MINUTES} minutes.`;
  return new Problem(409, "session_full", detail);
}
