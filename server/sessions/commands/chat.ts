import type { Seat } from "../../../shared/engine/game.ts";
import { Problem } from "../../platform/problem.ts";
import { refuseIfLeft } from "../model/access.ts";
import type { Draft } from "../model/draft.ts";

export function chat(draft: Draft, seat: Seat, text: string): void {
  const { name, playerId = "" } = draft.sitter(seat);
  refuseIfLeft(draft.session, seat);
  if (draft.session.muted.includes(playerId))
    throw new Problem(403, "muted", "The host has muted you. You can still play.");
  draft.announce(`${name}: ${text}`, seat, "chat");
}
