import type { Db } from "../platform/database/schema.ts";
import { Problem } from "../platform/problem.ts";
import { isForeignKeyFault } from "../platform/start-error.ts";
import { deleteUnusedDocuments } from "../platform/store/documents.ts";
import type { Player } from "../players/repository.ts";
import type { Backend } from "../plugins/plugin.ts";
import { leave } from "../sessions/commands/leave.ts";
import { isOver, type Session } from "../sessions/model/session.ts";
import { changeSession } from "../sessions/runtime/change.ts";
import { closeEndedSockets } from "../sessions/runtime/ended-tokens.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { sessionsOf } from "../sessions/storage/repository.ts";

/** Games that were theirs alone go too. A game shared with others stays theirs, story and all. */
export async function deleteAccount(
  services: Services,
  backends: Backend[],
  player: Player,
): Promise<void> {
  const { store, live, games } = services;
  const sessions = await store.read((db) => sessionsOf(db, player.id));
  const isOwn = ({ seats }: Session) =>
    seats.every(({ playerId }) => !playerId || playerId === player.id);
  const own = sessions.filter(isOwn);

  for (const session of sessions) {
    if (!isOwn(session) && !isOver(session) && games.has(session.game))
      await giveUpSeat(services, session.id, player);
  }

  await store.write(
    async (db) => {
      for (const backend of backends) await backend.deletePlayer?.(db, player);
      for (const { id } of own) await db.deleteFrom("sessions").where("id", "=", id).execute();
      await deleteRow(db, player);
      await deleteUnusedDocuments(db);
    },
    { notice: `player ${player.id}` },
  );
  await closeEndedSockets(services, player.id);
  for (const { id } of own) live.forget(id);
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
