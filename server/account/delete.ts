import type { Db } from "../platform/database/schema.ts";
import { Problem } from "../platform/problem.ts";
import { isForeignKeyFault } from "../platform/start-error.ts";
import { deleteUnusedDocuments } from "../platform/store/documents.ts";
import type { Player } from "../players/repository.ts";
import type { Backend } from "../plugins/plugin.ts";
import { leave } from "../sessions/commands/leave.ts";
import { isOver } from "../sessions/model/session.ts";
import { changeSession } from "../sessions/runtime/change.ts";
import { closeEndedSockets } from "../sessions/runtime/ended-tokens.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { sessionsOf } from "../sessions/storage/repository.ts";

const IDS_AT_ONCE = 500;

/** Games that were theirs alone go too. A game shared with others stays theirs, story and all. */
export async function deleteAccount(
  services: Services,
  backends: Backend[],
  player: Player,
): Promise<void> {
  const { store, live, games } = services;
  const sessions = await store.read((db) => sessionsOf(db, player.id));
  const ids = sessions.map(({ id }) => id);
  const shared = await store.read((db) => sharedWithOthers(db, ids, player));

  for (const session of sessions) {
    // A lobby is closed even if it is theirs alone, so that nobody joins it as it goes.
    const goesOn = shared.has(session.id) ? !isOver(session) : session.status === "lobby";
    if (goesOn && games.has(session.game)) await giveUpSeat(services, session.id, player);
  }

  const deleted = await store.write(
    async (db) => {
      for (const backend of backends) await backend.deletePlayer?.(db, player);
      const kept = await sharedWithOthers(db, ids, player);
      const own = ids.filter((id) => !kept.has(id));
      for (const id of own) await db.deleteFrom("sessions").where("id", "=", id).execute();
      await deleteRow(db, player);
      await deleteUnusedDocuments(db);
      return own;
    },
    { notice: `player ${player.id}` },
  );
  await closeEndedSockets(services, player.id);
  for (const id of deleted) live.forget(id);
}

/** Those in which someone else has a seat or a run. Release 0.1 could take a seat away and leave the run. */
async function sharedWithOthers(db: Db, ids: string[], player: Player): Promise<Set<string>> {
  const shared = new Set<string>();
  for (let from = 0; from < ids.length; from += IDS_AT_ONCE) {
    for (const table of ["members", "runs"] as const) {
      const rows = await db
        .selectFrom(table)
        .select("session_id")
        .where("session_id", "in", ids.slice(from, from + IDS_AT_ONCE))
        .where("player_id", "!=", player.id)
        .execute();
      for (const { session_id } of rows) shared.add(session_id);
    }
  }
  return shared;
}

function giveUpSeat(services: Services, id: string, player: Player): Promise<unknown> {
  return changeSession(services, {
    id,
    player,
    needsSeat: false,
    edit(draft, seat) {
      if (seat < 0) return;
      const occupant = draft.occupant(seat);
      leave(draft, seat);
      Object.assign(occupant, { playerId: undefined, photo: undefined, left: false });
    },
  });
}

async function deleteRow(db: Db, { id }: Player): Promise<void> {
  try {
    await db.deleteFrom("players").where("id", "=", id).execute();
  } catch (error) {
    if (!isForeignKeyFault(error)) throw error;
    const detail =
      "You have written something for a game that this server is not running now. Ask the host to load it, then delete your account.";
    throw new Problem(409, "game_not_loaded", detail);
  }
}
