import { newTitles } from "../../../shared/games/expedition/rules/careers.ts";
import { resultOf } from "../../../shared/games/expedition/rules/recap.ts";
import type { ExpeditionState } from "../../../shared/games/expedition/rules/state.ts";
import { ABILITIES, ABILITY_NAMES } from "../../../shared/rules/abilities.ts";
import { grown, hasQuirk } from "../../../shared/rules/adventurer.ts";
import { noteHappening } from "../../players/happenings.ts";
import { findPlayer, savePlayer } from "../../players/repository.ts";
import { rankedSeats } from "../../history/ranked-seats.ts";
import { peopleIn, type Session } from "../../sessions/model/session.ts";
import type { Db } from "../../platform/database/schema.ts";
import type { Write } from "../../platform/store/store.ts";
import { notePlayers } from "./rooms/feedback.ts";

/** Counts each room as it ends, and at the end carries what was earned over to the profiles. */
export function recordOutcomes(
  before: Session<ExpeditionState | null>,
  after: Session<ExpeditionState>,
): Write | undefined {
  const { state } = after.match;
  const counted = before.match.state?.outcomes.length ?? 0;
  if (state.outcomes.length === counted || after.options.trial) return undefined;

  return async (db) => {
    if (state.phase === "over") await carryOver(db, after, state);

    // Other parties wait to count the same room, so this comes as late as it can.
    const players = peopleIn(after).map(({ playerId }) => playerId);
    for (const [index, { id }] of state.dungeon.rooms.entries()) {
      const outcome = state.outcomes[index];
      if (!outcome || index < counted) continue;
      await notePlayers(db, id, players);
      if (!after.seedChosen) await countPlay(db, id, outcome === "success");
    }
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
  const { awards, dungeon, crown, ambitions } = resultOf(state);
  for (const { seat, playerId } of await rankedSeats(db, session)) {
    const player = await findPlayer(db, playerId);
    const award = awards[seat];
    if (!player || !award) continue;

    const { traits, quirks } = grown(player, award.growth);
    await savePlayer(db, { ...player, traits, quirks });

    const news = [
      `Was given ${award.title} after ${dungeon}, ${award.reason}.`,
      ...(seat === crown && ambitions[seat] ? [`Was crowned after ${dungeon}.`] : []),
      ...newTitles(state, seat).map((title) => `Earned the title ‘${title}’.`),
      ...quirks
        .filter((quirk) => !hasQuirk(player, quirk))
        .map((quirk) => `Became known as ${quirk}.`),
      ...ABILITIES.filter((trait) => traits[trait] !== player.traits[trait]).map(
        (trait) =>
          `${ABILITY_NAMES[trait]} ${traits[trait] > player.traits[trait] ? "rose" : "fell"} to ${traits[trait]}.`,
      ),
    ];
    await noteHappening(db, playerId, ...news);
  }
}
