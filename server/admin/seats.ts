import type { Seat } from "../../shared/engine/game.ts";
import type { PlayerChange } from "../../shared/protocol/admin.ts";
import type { Db } from "../platform/database/schema.ts";
import { isProblem } from "../platform/problem.ts";
import { leave } from "../sessions/commands/leave.ts";
import type { Draft } from "../sessions/model/draft.ts";
import { loadedIds, type Games } from "../sessions/model/games.ts";
import { rename } from "../sessions/model/seats.ts";
import { findSeat, peopleIn, UNDER_WAY } from "../sessions/model/session.ts";
import { changeSession } from "../sessions/runtime/change.ts";
import type { Services } from "../sessions/runtime/services.ts";

/** A player can open games far faster than an admin can wait for. */
const MAX_SESSIONS = 500;

/** Carries an admin's change to a player into their games, those under way first. */
export async function updateSeats(
  services: Services,
  playerId: string,
  { name, portrait, banned }: PlayerChange,
): Promise<void> {
  if (name === undefined && portrait === undefined && !banned) return;

  function edit(draft: Draft): void {
    const seat = findSeat(draft.session, { id: playerId });
    if (seat < 0) return;
    const occupant = draft.occupant(seat);
    if (name !== undefined) renameSeat(draft, seat, name);
    if (portrait !== undefined || banned) delete occupant.photo;
    if (portrait) occupant.portrait = portrait;
    // A game that they play alone is kept for them, in case the ban is lifted.
    if (banned && (draft.session.status === "lobby" || peopleIn(draft.session).length > 1))
      leave(draft, seat);
  }

  const ids = await services.store.read((db) => sessionsSeenByOthers(db, services.games, playerId));
  for (const id of ids) {
    await changeSession(services, { id, needsSeat: false, edit }).catch((error: unknown) => {
      if (!isProblem(error, "unknown_session") && !isProblem(error, "newer_rules")) throw error;
    });
  }
}

function renameSeat(draft: Draft, seat: Seat, name: string): void {
  const { session } = draft;
  const from = draft.occupant(seat).name;
  rename(draft, seat, name);
  const to = draft.occupant(seat).name;
  if (to === from) return;

  const earlier = (session.renamed ?? []).map((one) => (one.to === from ? { ...one, to } : one));
  session.renamed = [...earlier, { from, to }];
  if (UNDER_WAY.includes(session.status))
    draft.announce(`An admin has given ${to} a new name.`, seat);
}

/** Their games under way, and those that have ended but that somebody else can still read. */
async function sessionsSeenByOthers(db: Db, games: Games, playerId: string): Promise<string[]> {
  const rows = await db
    .selectFrom("members as own")
    .innerJoin("sessions", "sessions.id", "own.session_id")
    .select("sessions.id")
    .where("own.player_id", "=", playerId)
    .where("game", "in", loadedIds(games))
    .where((session) =>
      session.or([
        session("status", "in", UNDER_WAY),
        session("visibility", "=", "public"),
        session("record", "like", '%"shared":true%'),
        session.exists(
          session
            .selectFrom("members")
            .select("player_id")
            .whereRef("members.session_id", "=", "sessions.id")
            .where("members.player_id", "!=", playerId),
        ),
      ]),
    )
    .orderBy((session) => session("status", "in", UNDER_WAY), "desc")
    .orderBy("updated_at", "desc")
    .limit(MAX_SESSIONS)
    .execute();
  return rows.map(({ id }) => id);
}
