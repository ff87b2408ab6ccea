import type { Seat } from "../../../shared/engine/game.ts";
import { Problem } from "../../platform/problem.ts";
import { refuseIfLeft } from "../model/access.ts";
import type { Draft } from "../model/draft.ts";
import { noteSpeaker } from "../model/speakers.ts";

/** Says a line to everyone, or during play to those whom the game lets hear this seat. */
export function chat(draft: Draft, seat: Seat, text: string): void {
  const { game, session } = draft;
  const { name, playerId = "" } = draft.occupant(seat);
  refuseIfLeft(session, seat);
  if (session.closed)
    throw new Problem(403, "chat_off", "An admin has closed this game, and its chat.");
  if (session.muted.includes(playerId))
    throw new Problem(403, "muted", "The host has muted you. You can still play.");

  const line = { type: "chat", text: `${name}: ${text}`, seat } as const;
  const audience =
    session.status === "playing" && game.secrets?.chatAudience?.(session.match.state, seat);
  if (audience) draft.tell({ ...line, private: true }, [...new Set([seat, ...audience])]);
  else draft.tell(line);
  noteSpeaker(session, seat, playerId);
}
