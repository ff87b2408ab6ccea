import type { Seat } from "../../shared/engine/game.ts";
import { Problem } from "../problem.ts";
import { refuseIfLeft } from "../sessions/access.ts";
import type { Draft } from "../sessions/draft.ts";

export function chat(draft: Draft, seat: Seat, text: string): void {
  const { name, playerId = "" } = draft.sitter(seat);
  refuseIfLeft(draft.session, seat);
  if (draft.session.muted.includes(playerId))
    throw new Problem(403, "muted", "The host has muted you. You can still play.");
  draft.announce(`${name}: ${text}`, seat, "chat");
}
