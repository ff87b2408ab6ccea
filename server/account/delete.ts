import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import type { Db } from "../platform/database/schema.ts";
import { giveWay } from "../platform/pacing.ts";
import { Problem } from "../platform/problem.ts";
import { isForeignKeyFault } from "../platform/error-details.ts";
import { deleteUnusedDocuments } from "../platform/store/documents.ts";
import type { Player } from "../players/repository.ts";
import type { Backend } from "../plugins/plugin.ts";
import { leave } from "../sessions/commands/leave.ts";
import { unknownSession } from "../sessions/model/access.ts";
import { loadedIds } from "../sessions/model/games.ts";
import { findSeat, isOver, UNDER_WAY } from "../sessions/model/session.ts";
import { changeSession } from "../sessions/runtime/change.ts";
import { closeEndedSockets } from "../sessions/runtime/ended-tokens.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { hideSessions, PLAYERS_LINKS, purgeSessions } from "../sessions/storage/deletion.ts";
import { loadSession, sessionIdsOf } from "../sessions/storage/repository.ts";

const SESSIONS_AT_ONCE = 10;
/** Between two steps, so that other players' commits do not each wait behind one. */
const REST_MS = 5;

/**
 * Games that were theirs alone go too. A game shared with others stays theirs, story and all.
 *
 * It goes in short steps, and the player's row is the last. If it is cut short, each game is whole or gone, and
 * the same token can ask again.
 */
export async function deleteAccount(
  services: Services,
  backends: Backend[],
  player: Player,
): Promise<void> {
  const { store } = services;
  await refuseIfGameIsAway(services, backends, player);
  for (const backend of backends) {
    const deleteSome = async (db: Db) => backend.deleteSomeOf?.(db, player);
    while (backend.deleteSomeOf && (await store.write(deleteSome))) await giveWay();
  }

  const someSessions = (db: Db) => sessionIdsOf(db, player.id, { limit: SESSIONS_AT_ONCE });
  let released: string[] | undefined;
  while (!released) {
    const ids = await store.read(someSessions);
    if (ids.length > 0) await dropSessions(services, player, ids);
    if (ids.length === SESSIONS_AT_ONCE) {
      await sleep(REST_MS);
      continue;
    }
    released = await store.write(
      // They may have opened another game meanwhile.
      async (db) =>
        (await someSessions(db)).length > 0 ? undefined : deleteRow(db, backends, player),
      { notice: `player ${player.id}` },
    );
  }
  await closeEndedSockets(services, player.id);
  await deleteUnusedDocuments(store, released);
}

/** Takes one game that has ended out of a player's lists and storage. */
export async function deleteGame(services: Services, player: Player, id: string): Promise<void> {
  const session = await services.store.read((db) => loadSession(db, id));
  if (!session || findSeat(session, player) < 0) throw unknownSession();
  if (!isOver(session)) {
    const detail = "Only a game that has ended can be deleted. Finish it, or give it up first.";
    throw new Problem(409, "session_not_over", detail);
  }
  await dropSessions(services, player, [id]);
}

async function dropSessions(services: Services, player: Player, ids: string[]): Promise<void> {
  const { store, live } = services;
  for (const id of await store.read((db) => goingOn(db, services, ids, player))) {
    await giveUpSeat(services, id, player);
    await giveWay();
  }

  const own = await store.write(async (db) => {
    const shared = await sharedWithOthers(db, ids, player);
    const alone = ids.filter((id) => !shared.has(id));
    await hideSessions(db, alone);
    for (const table of shared.size > 0 ? PLAYERS_LINKS : []) {
      await db
        .deleteFrom(table)
        .where("player_id", "=", player.id)
        .where("session_id", "in", [...shared])
        .execute();
    }
    return alone;
  });
  for (const id of own) live.forget(id);
  await purgeSessions(store, own);
}

/** Those that must be left first. A lobby is closed even if it is theirs alone, so that nobody joins it as it goes. */
async function goingOn(db: Db, { games }: Services, ids: string[], player: Player) {
  const shared = await sharedWithOthers(db, ids, player);
  const rows = await db
    .selectFrom("sessions")
    .select(["id", "game", "status"])
    .where("id", "in", ids)
    .execute();
  return rows
    .filter(({ game, status }) => games.has(game) && UNDER_WAY.includes(status))
    .filter(({ id, status }) => shared.has(id) || status === "lobby")
    .map(({ id }) => id);
}

/** Those in which someone else has a seat or a run. Release 0.1 could take a seat away and leave the run. */
async function sharedWithOthers(db: Db, ids: string[], player: Player): Promise<Set<string>> {
  const shared = new Set<string>();
  for (const table of ["members", "runs"] as const) {
    const rows = await db
      .selectFrom(table)
      .select("session_id")
      .where("session_id", "in", ids)
      .where("player_id", "!=", player.id)
      .execute();
    for (const { session_id } of rows) shared.add(session_id);
  }
  return shared;
}

function giveUpSeat(services: Services, id: string, player: Player): Promise<unknown> {
  return changeSession(services, {
    id,
    player,
    needsSeat: false,
    evenIfFull: true,
    edit(draft, seat) {
      if (seat < 0) return;
      const occupant = draft.occupant(seat);
      leave(draft, seat);
      Object.assign(occupant, { playerId: undefined, photo: undefined, left: false });
    },
  });
}

/** Only trying tells whether an unloaded game's tables name the player, so the last step is tried first and undone. */
async function refuseIfGameIsAway({ store, games }: Services, backends: Backend[], player: Player) {
  const away = await store.read((db) =>
    db
      .selectFrom("game_migrations")
      .select("game")
      .where("game", "not in", loadedIds(games))
      .executeTakeFirst(),
  );
  if (!away) return;
  await store.write(async (db) => {
    await sql`savepoint trial`.execute(db);
    await deleteRow(db, backends, player);
    await sql`rollback to savepoint trial`.execute(db);
  });
}

/** Gives the hashes of the documents that the player held. */
async function deleteRow(db: Db, backends: Backend[], player: Player): Promise<string[]> {
  for (const backend of backends) await backend.deletePlayer?.(db, player);
  const held = await db
    .selectFrom("document_holds")
    .select("hash")
    .where("player_id", "=", player.id)
    .execute();
  try {
    await db.deleteFrom("players").where("id", "=", player.id).execute();
  } catch (error) {
    if (!isForeignKeyFault(error)) throw error;
    const detail =
      "You have written something for a game that this server is not running now. Ask the host to load it, then delete your account.";
    throw new Problem(409, "game_not_loaded", detail);
  }
  return held.map(({ hash }) => hash);
}
