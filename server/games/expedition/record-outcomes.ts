import { sql, type CompiledQuery } from "kysely";
import { newTitles } from "../../../shared/games/expedition/rules/careers.ts";
import { resultOf } from "../../../shared/games/expedition/rules/recap.ts";
import type { ExpeditionState } from "../../../shared/games/expedition/rules/state.ts";
import { ABILITIES, ABILITY_NAMES } from "../../../shared/rules/abilities.ts";
import { grown, hasQuirk } from "../../../shared/rules/adventurer.ts";
import { noteHappening } from "../../players/happenings.ts";
import { findPlayer, savePlayer } from "../../players/repository.ts";
import { rankedSeats } from "../../history/ranked-seats.ts";
import { peopleIn, type Session } from "../../sessions/model/session.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { BlindWrite } from "../../platform/database/step.ts";
import type { Db } from "../../platform/database/schema.ts";
import type { Write } from "../../platform/store/store.ts";

/** Counts each room as it ends, and at the end carries what was earned over to the profiles. */
export function recordOutcomes(
  before: Session<ExpeditionState | null>,
  after: Session<ExpeditionState>,
): Write | BlindWrite | undefined {
  const { state } = after.match;
  const counted = before.match.state?.outcomes.length ?? 0;
  if (state.outcomes.length === counted || after.options.trial) return undefined;

  const players = peopleIn(after).map(({ playerId }) => playerId);
  const statements = (db: Db) =>
    state.dungeon.rooms.slice(0, state.outcomes.length).flatMap(({ id }, index) => {
      if (index < counted) return [];
      const won = Number(state.outcomes[index] === "success");
      const seen = notePlayers(db, id, players);
      return after.seedChosen ? [seen] : [seen, countPlay(db, { id, won })];
    });
  if (state.phase !== "over") return { statements };

  return async (db) => {
    await carryOver(db, after, state);
    // Other parties wait to count the same room, so this comes last.
    for (const statement of statements(db)) await db.executeQuery(statement);
  };
}

/** It leaves out a player who has been deleted. */
function notePlayers(db: Db, roomId: string, playerIds: string[]): CompiledQuery {
  return sql`insert into room_plays (room_id, player_id)
    select ${roomId}, id from players where id in (${sql.join(["", ...playerIds])})
    on conflict do nothing`.compile(db);
}

const countPlay = prepared((db, { id, won }: { id: string; won: number }) =>
  db
    .updateTable("rooms")
    .set((room) => ({ plays: room("plays", "+", 1), successes: room("successes", "+", won) }))
    .where("id", "=", id),
);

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
