import type { Seat, Viewer } from "../../../shared/engine/game.ts";
import { requirePlayer } from "../../players/identify.ts";
import type { Player } from "../../players/repository.ts";
import type { ScreenClaim } from "../../players/screen-tokens.ts";
import { Problem } from "../../platform/problem.ts";
import { isDailyUnderWay } from "./calendar.ts";
import { findSeat, isHost, screensOf, statusFor, type Session } from "./session.ts";

/** As whom this caller may read the session. */
export function viewerOf(
  session: Session,
  player: Player | undefined,
  screen?: ScreenClaim,
): Viewer {
  if (screen) return asScreen(session, screen);
  const seat = findSeat(session, player);
  if (seat >= 0) return seat;

  if (session.visibility === "private") {
    refuseIfBarred(session, player);
    throw unknownSession();
  }
  if (isDailyUnderWay(session)) {
    refuseIfBarred(session, player);
    const detail = "A daily game cannot be watched until its day is over, at midnight UTC.";
    throw new Problem(403, "daily_secret", detail);
  }
  return "spectator";
}

function asScreen(session: Session, { sessionId, hash }: ScreenClaim): Viewer {
  if (sessionId !== session.id) throw unknownSession();
  if (screensOf(session).some(({ hashes }) => hashes.includes(hash))) return "spectator";
  throw new Problem(
    401,
    "bad_token",
    "This screen has been turned off. Ask the party for a new link.",
  );
}

/** The seat from which this caller may change the session. */
export function seatOf(session: Session, player: Player | undefined): Seat {
  const viewer = viewerOf(session, requirePlayer(player));
  if (viewer !== "spectator") return viewer;
  const say = isBarred(session, player)
    ? "The host has removed you from this party."
    : "You have no seat in this game, so you can only watch.";
  throw new Problem(403, "not_seated", "This token has no seat in this game. It may only watch.", {
    say,
  });
}

export function requireHost(session: Session, seat: Seat, what = "do that"): void {
  if (!isHost(session, seat)) throw new Problem(403, "not_host", `Only the host can ${what}.`);
}

export function refuseIfLeft(session: Session, seat: Seat): void {
  if (!session.seats[seat]?.left) return;
  throw new Problem(
    403,
    "not_seated",
    `You have left this game. Join with ${session.code} to come back.`,
  );
}

export const isBarred = ({ barred }: Session, player: { id: string } | undefined): boolean =>
  player !== undefined && barred.includes(player.id);

export function refuseIfBarred(session: Session, player: { id: string } | undefined): void {
  if (isBarred(session, player)) {
    throw new Problem(403, "kicked", "The host has removed you from this party.");
  }
}

/** The same whether the session is missing or hidden, so that it reveals neither. */
export function unknownSession(): Problem {
  const detail =
    "There is no such session, or it is private and this request's token has no seat in it.";
  return new Problem(404, "unknown_session", detail);
}

export function sessionOver(session: Session, seat: Seat): Problem {
  const status = statusFor(session, seat);
  return new Problem(409, "session_over", `This game is over: it was ${status}. Start another.`);
}
