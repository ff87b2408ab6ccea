import type { Seat } from "../../../shared/engine/game.ts";
import type { Draft } from "../model/draft.ts";
import { makeHost } from "../model/seats.ts";
import { isOver, isPerson } from "../model/session.ts";

/** In a lobby the seat is freed. In a game a bot keeps it. The last to leave abandons the session. */
export function leave(draft: Draft, seat: Seat): void {
  const { session } = draft;
  const occupant = draft.occupant(seat);
  if (isOver(session) || occupant.left) return;
  occupant.left = true;

  const heir = session.seats.find(isPerson);
  if (!heir?.playerId) {
    session.status = "abandoned";
    return draft.announce(`${occupant.name} has left. The game is abandoned.`, seat);
  }

  draft.announce(`${occupant.name} has left.${vacate(draft, seat)}`);
  if (session.host !== occupant.playerId) return;
  makeHost(draft, heir.playerId);
  draft.announce(`${heir.name} is now the host.`);
}

/** Frees a seat in a lobby. Gives what there is to add about one that a bot must take. */
export function vacate(draft: Draft, seat: Seat): string {
  const { session, game } = draft;
  if (session.status === "lobby") session.seats.splice(seat, 1);
  if (session.status !== "playing") return "";
  if (!game.turnless) return " A bot takes over.";

  const parting = game.turnless.parting(session.match.state, seat);
  if (parting) draft.play({ ...parting, by: "bot" });
  return "";
}
