import type { Seat } from "../../shared/engine/game.ts";
import { Problem } from "../problem.ts";
import { refuseIfLeft } from "../sessions/access.ts";
import type { Draft } from "../sessions/draft.ts";

export function chat(draft: Draft, seat: Seat, text: string): void {
  const { name, muted } = draft.sitter(seat);
  refuseIfLeft(draft.session, seat);
  if (muted) throw new Problem(403, "muted", "The host has muted you. You can still play.");
  draft.announce(`${name}: ${text}`, seat, "chat");
}
