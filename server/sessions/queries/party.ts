import type { PartyCard } from "../../../shared/protocol/party.ts";
import type { Player } from "../../players/repository.ts";
import { refuseNewcomer } from "../model/admission.ts";
import { findSeat, peopleIn } from "../model/session.ts";
import type { Services } from "../runtime/services.ts";

/** What someone who holds a session's code is told before they join. It is refused whenever joining would be. */
export function readParty(
  { live }: Services,
  id: string,
  player: Player | undefined,
): Promise<PartyCard> {
  return live.visit(id, player, ({ game, session }) => {
    const hasSeat = findSeat(session, player) >= 0;
    if (!hasSeat) refuseNewcomer(session, player);
    return {
      game: game.id,
      title: game.title,
      host: session.seats.find(({ playerId }) => playerId === session.host)?.name ?? "",
      seated: peopleIn(session).length,
      size: session.size,
      session: hasSeat ? id : undefined,
    };
  });
}
