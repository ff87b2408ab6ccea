import type { Invites } from "../../shared/protocol/history.ts";
import { refuseIfClosed } from "../sessions/commands/join.ts";
import { oldestLobby } from "../sessions/model/calendar.ts";
import { readProfile, type Player } from "../players/repository.ts";
import { Problem } from "../platform/problem.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { findGame, loadedIds, type Games } from "../sessions/model/games.ts";
import { seatOf } from "../sessions/model/access.ts";
import type { Db } from "../platform/database/schema.ts";

const MAX_SHOWN = 5;

/** Only those who are looking for a party can be invited, and each lobby can ask them once. */
export function invite(
  { live, store }: Services,
  id: string,
  from: Player | undefined,
  playerId: string,
): Promise<void> {
  return live.use(id, async ({ session }) => {
    const inviter = session.seats[seatOf(session, from)]?.name ?? "";
    refuseIfClosed(session);

    await store.write(async (db) => {
      const { looking, name } = await readProfile(db, playerId);
      if (!looking || session.barred.includes(playerId)) {
        throw new Problem(403, "not_looking", `${name} cannot be invited to this party.`);
      }
      await db
        .insertInto("invites")
        .values({ player_id: playerId, session_id: id, inviter, declined: 0 })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
  });
}

/** The invitations that could be taken up now. */
export async function invitesFor(db: Db, games: Games, player: Player): Promise<Invites> {
  const rows = await db
    .selectFrom("invites")
    .innerJoin("sessions", "sessions.id", "invites.session_id")
    .select(["id as session", "game", "code", "inviter as from"])
    .where("player_id", "=", player.id)
    .where("game", "in", loadedIds(games))
    .where("declined", "=", 0)
    .where("open_since", ">", oldestLobby())
    .where(
      "id",
      "not in",
      db.selectFrom("members").select("session_id").where("player_id", "=", player.id),
    )
    .orderBy("open_since", "desc")
    .limit(MAX_SHOWN)
    .execute();
  return { invites: rows.map((row) => ({ ...row, title: findGame(games, row.game).game.title })) };
}

export async function decline(db: Db, player: Player, sessionId: string): Promise<void> {
  await db
    .updateTable("invites")
    .set({ declined: 1 })
    .where("player_id", "=", player.id)
    .where("session_id", "=", sessionId)
    .execute();
}
