import { resultOf } from "../../../shared/games/expedition/recap.ts";
import type { ExpeditionState } from "../../../shared/games/expedition/state.ts";
import { grown } from "../../../shared/rules/adventurer.ts";
import { findPlayer, savePlayer } from "../../players/players.ts";
import { rankedSeats } from "../../sessions/ranking.ts";
import type { Session } from "../../sessions/session.ts";
import type { Db } from "../../store/schema.ts";
import type { Write } from "../../store/store.ts";

const stateOf = ({ match }: Session) => match.state as ExpeditionState | null;

/** Counts each room as it ends, and at the end carries what was earned over to the profiles. */
export function settleExpedition(before: Session, after: Session): Write | undefined {
  const state = stateOf(after);
  const counted = stateOf(before)?.outcomes.length ?? 0;
  if (!state || state.outcomes.length === counted || after.seedChosen) return undefined;

  return async (db) => {
    for (const [index, { id }] of state.dungeon.rooms.entries()) {
      const outcome = state.outcomes[index];
      if (outcome && index >= counted) await countPlay(db, id, outcome === "success");
    }
    if (state.phase === "over") await carryOver(db, after, state);
  };
}

async function countPlay(db: Db, id: string, won: boolean): Promise<void> {
  await db
    .updateTable("rooms")
    .set((room) => ({
      plays: room("plays", "+", 1),
      successes: room("successes", "+", won ? 1 : 0),
    }))
    .where("id", "=", id)
    .execute();
}

async function carryOver(db: Db, session: Session, state: ExpeditionState): Promise<void> {
  const { awards } = resultOf(state);
  for (const { seat, playerId } of await rankedSeats(db, session)) {
    const player = await findPlayer(db, playerId);
    const growth = awards[seat]?.growth;
    if (player && growth) await savePlayer(db, { ...player, ...grown(player, growth) });
  }
}
