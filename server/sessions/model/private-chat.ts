import type { Told, Viewer } from "../../../shared/engine/table.ts";
import type { Visibility } from "../../../shared/protocol/session.ts";
import { peopleIn, type Session } from "./session.ts";

/** When a lobby is made public, what was said in private stays with those who are seated then. */
export function setVisibility(session: Session, visibility: Visibility): void {
  const { match, privateSince: after = 0, privateChat = [] } = session;
  session.visibility = visibility;
  if (visibility === "private") {
    session.privateSince = match.seq;
  } else {
    const readers = peopleIn(session).map(({ playerId }) => playerId);
    session.privateChat = [...privateChat, { after, until: match.seq, readers }];
  }
}

/** An event's audience is a list of seats, and a lobby's seats change hands. So this goes by player. */
export function withoutPrivateChat(session: Session, viewer: Viewer, told: Told[]): Told[] {
  if (!session.privateChat) return told;
  const playerId = viewer === "spectator" ? undefined : session.seats[viewer]?.playerId;
  const closed = session.privateChat.filter(({ readers }) => !readers.includes(playerId ?? ""));
  return told.filter(
    ({ event: { type, seq } }) =>
      type !== "chat" || !closed.some(({ after, until }) => seq > after && seq <= until),
  );
}
