import type { Seat } from "../../../shared/engine/game.ts";
import type { StoryEvent } from "../../../shared/protocol/story.ts";
import type { Session } from "./session.ts";

/** A session's record is rewritten whole, so it must not grow with everyone who passes through a lobby. */
const MAX_SPEAKERS = 100;

/** Notes who said the session's latest line. */
export function noteSpeaker(session: Session, seat: Seat, playerId: string): void {
  const { speakers = [], match } = session;
  if (speakers.findLast((one) => one.seat === seat)?.playerId === playerId) return;
  session.speakers = [...speakers, { seq: match.seq, seat, playerId }].slice(-MAX_SPEAKERS);
}

/** The id of the player who said a line. Release 0.1 noted none, so its lines go by the name in the seat. */
export function speakerOf(session: Session, { seq, seat, text }: StoryEvent): string | undefined {
  const noted = session.speakers?.findLast((one) => one.seat === seat && one.seq <= seq);
  if (noted || seat === undefined) return noted?.playerId;
  const occupant = session.seats[seat];
  return text.startsWith(`${occupant?.name}: `) ? occupant?.playerId : undefined;
}
