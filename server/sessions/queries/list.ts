import { sql } from "kysely";
import type { SessionsQuery } from "../../../shared/protocol/requests.ts";
import type { SessionCard, SessionPage } from "../../../shared/protocol/session.ts";
import { oldestLobby, today } from "../model/calendar.ts";
import { requirePlayer } from "../../players/identify.ts";
import type { Player } from "../../players/repository.ts";
import type { Services } from "../runtime/services.ts";
import type { Db } from "../../platform/database/schema.ts";
import { sessionIn, WHOLE } from "../storage/repository.ts";
import { loadedIds } from "../model/games.ts";
import { withNewNames } from "../model/renames.ts";
import { findSeat, statusFor, UNDER_WAY } from "../model/session.ts";

/** The most lately played first. Sessions of a game that is not loaded are left out. */
export async function listSessions(
  { store, games }: Services,
  player: Player | undefined,
  { live, open, over, offset, limit }: SessionsQuery,
): Promise<SessionPage> {
  const wanted = open ? joinable : live ? watchable : ownedBy(requirePlayer(player));
  const rows = await store.read((db) =>
    wanted(db)
      .where("game", "in", loadedIds(games))
      .$if(over !== undefined, (query) => query.where("status", over ? "not in" : "in", UNDER_WAY))
      .select([...WHOLE, "updated_at"])
      .orderBy("updated_at", "desc")
      .orderBy("id")
      .offset(offset)
      .limit(limit + 1)
      .execute(),
  );
  return {
    sessions: rows.slice(0, limit).map((row) => cardOf(row, player, open)),
    more: rows.length > limit,
  };
}

/** The public sessions in which no banned player has a seat. */
function listed(db: Db) {
  const ofBanned = db
    .selectFrom("members")
    .innerJoin("players", "players.id", "members.player_id")
    .select("session_id")
    .where("banned", "=", sql.lit(1));
  return db
    .selectFrom("sessions")
    .where("visibility", "=", "public")
    .where("id", "not in", ofBanned);
}

function watchable(db: Db) {
  return listed(db).where("status", "=", "playing").where("daily", "!=", today());
}

function joinable(db: Db) {
  return listed(db).where("status", "=", "lobby").where("open_since", ">", oldestLobby());
}

function ownedBy(player: Player) {
  return (db: Db) =>
    db
      .selectFrom("sessions")
      .where(
        "id",
        "in",
        db.selectFrom("members").select("session_id").where("player_id", "=", player.id),
      );
}

function cardOf(
  row: { record: string; progress: string; updated_at: string },
  player: Player | undefined,
  withCode: boolean,
): SessionCard {
  const session = sessionIn(row);
  const { id, game, match, seats, size, code, daily, result } = session;
  const seat = findSeat(session, player);
  const names = seats.map(({ name }) => name);
  return {
    id,
    game,
    status: statusFor(session, seat),
    seat: seat >= 0 ? seat : undefined,
    turn: match.turn,
    daily,
    code: withCode ? code : undefined,
    size,
    names,
    result: withNewNames(session, result),
    updatedAt: row.updated_at,
  };
}
