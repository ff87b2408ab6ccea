import type { Invites } from "../../shared/protocol/history.ts";
import type { Paging } from "../../shared/protocol/requests.ts";
import { whyClosed } from "../sessions/model/admission.ts";
import { oldestLobby } from "../sessions/model/calendar.ts";
import { readProfile, type Player } from "../players/repository.ts";
import { Problem } from "../platform/problem.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { findGame, loadedIds, type Games } from "../sessions/model/games.ts";
import { seatOf } from "../sessions/model/access.ts";
import { findSeat } from "../sessions/model/session.ts";
import type { Db } from "../platform/database/schema.ts";

/** Only those who are looking for a party can be invited, and not to a lobby that they have turned down. */
export function invite(
  { live, store }: Services,
  id: string,
  from: Player | undefined,
  playerId: string,
): Promise<void> {
  return live.visit(id, from, async ({ session }) => {
    const inviter = session.seats[seatOf(session, from)]?.name ?? "";
    const closed = whyClosed(session);
    if (closed) throw closed;

    await store.write(async (db) => {
      const { looking, name } = await readProfile(db, playerId);
      if (!looking || session.barred.includes(playerId)) {
        throw new Problem(403, "not_looking", `${name} cannot be invited to this party.`);
      }
      if (findSeat(session, { id: playerId }) >= 0) return;

      const { declined } = await db
        .insertInto("invites")
        .values({ player_id: playerId, session_id: id, inviter, declined: 0 })
        .onConflict((conflict) =>
          conflict.columns(["player_id", "session_id"]).doUpdateSet({ inviter }),
        )
        .returning("declined")
        .executeTakeFirstOrThrow();
      if (declined)
        throw new Problem(403, "not_looking", `${name} has declined to join this party.`);
    });
  });
}

/** The invitations that could be taken up now. Joining uses one up. */
export async function invitesFor(
  db: Db,
  games: Games,
  player: Player,
  { offset, limit }: Paging,
): Promise<Invites> {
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
    .orderBy("id")
    .offset(offset)
    .limit(limit + 1)
    .execute();
  const invites = rows
    .slice(0, limit)
    .map((row) => ({ ...row, title: findGame(games, row.game).game.title }));
  return { invites, more: rows.length > limit };
}

export async function decline(db: Db, player: Player, sessionId: string): Promise<void> {
  await db
    .updateTable("invites")
    .set({ declined: 1 })
    .where("player_id", "=", player.id)
    .where("session_id", "=", sessionId)
    .execute();
}
