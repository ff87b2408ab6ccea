import type { Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { seatOf } from "./access.ts";
import { isOver } from "./session.ts";

/** Abandons the game. Its story stays readable, and leaving one that is over changes nothing. */
export function leaveSession(services: Services, id: string, player: Player | undefined) {
  return services.live.visit(id, async (live) => {
    const { session } = live;
    const seat = seatOf(session, player);
    if (isOver(session)) return;

    const match = { ...session.match, seq: session.match.seq + 1 };
    const text = `${session.seats[seat]?.name} has left. The game is abandoned.`;
    const event = { seq: match.seq, turn: match.turn, type: "party", text, seat };
    await live.commit({ session: { ...session, match, status: "abandoned" }, told: [{ event }] });
  });
}
