import { happeningsOf } from "../players/happenings.ts";
import { runOf, runsOf } from "../history/runs.ts";
import { leave } from "../sessions/commands/leave.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { sessionIn, WHOLE } from "../sessions/storage/repository.ts";
import { findSeat, isOver, type Session } from "../sessions/model/session.ts";
import { eventsAfter } from "../sessions/storage/event-log.ts";
import type { Db } from "../platform/database/schema.ts";
import { recount } from "../games/expedition/rooms/feedback.ts";
import { readRoom } from "../games/expedition/rooms/library.ts";
import { deleteRoom } from "../games/expedition/rooms/save-room.ts";
import { listWorlds, readWorld } from "../games/adventure/worlds/repository.ts";
import { closeDeadSockets } from "./logins.ts";
import { photoOf } from "./photos.ts";
import type { Player } from "../players/repository.ts";
import { readProfile } from "./profile.ts";

/** All that is stored about a player, as they are allowed to see it. No seed and no password. */
export async function exportAccount(db: Db, player: Player) {
  const sessions = [];
  for (const session of await sessionsOf(db, player)) {
    const { id, game, status, result, openedAt } = session;
    const { events } = await eventsAfter(db, session, findSeat(session, player), {
      after: 0,
      limit: Infinity,
    });
    sessions.push({ id, game, status, openedAt, result, events });
  }
  const rooms = [];
  for (const id of await roomIdsOf(db, player)) rooms.push(await readRoom(db, id, player));
  const worlds = [];
  for (const { id, mine } of await listWorlds(db, player)) {
    if (mine) worlds.push(await readWorld(db, id, player));
  }

  const photo = await photoOf(db, player.id);
  return {
    profile: await readProfile(db, player.id),
    photo: photo ? `data:image/webp;base64,${photo}` : null,
    runs: (await runsOf(db, player.id).execute()).map(runOf),
    happenings: await happeningsOf(db, player.id).execute(),
    ratings: await ratingsBy(db, player),
    reports: await db
      .selectFrom("reports")
      .select(["room_id as room", "reason"])
      .where("player_id", "=", player.id)
      .execute(),
    rooms,
    worlds,
    sessions,
  };
}

/** Games that were theirs alone go too. A game shared with others stays theirs, story and all. */
export async function deleteAccount(services: Services, player: Player): Promise<void> {
  const { store, live } = services;
  const sessions = await store.read((db) => sessionsOf(db, player));
  const alone = sessions.filter(({ seats }) =>
    seats.every(({ playerId }) => !playerId || playerId === player.id),
  );

  for (const { id } of sessions.filter((session) => !alone.includes(session) && !isOver(session))) {
    await live.visit(id, async (one) => {
      const draft = one.draft();
      const seat = findSeat(one.session, player);
      if (seat < 0) return;
      const sitter = draft.sitter(seat);
      leave(draft, seat);
      Object.assign(sitter, { playerId: undefined, photo: undefined, left: false });
      await one.commit(draft);
    });
  }

  await store.write(
    async (db) => {
      const rated = await ratingsBy(db, player);
      for (const id of await roomIdsOf(db, player)) await deleteRoom(db, id);
      for (const { id } of alone) await db.deleteFrom("sessions").where("id", "=", id).execute();
      await db.deleteFrom("players").where("id", "=", player.id).execute();
      for (const { room } of rated) await recount(db, room);
    },
    { notice: `player ${player.id}` },
  );
  await closeDeadSockets(services, player.id);
  for (const { id } of alone) live.forget(id);
}

async function sessionsOf(db: Db, player: Player): Promise<Session[]> {
  const rows = await db
    .selectFrom("members")
    .innerJoin("sessions", "sessions.id", "members.session_id")
    .select(WHOLE)
    .where("player_id", "=", player.id)
    .execute();
  return rows.map(sessionIn);
}

async function roomIdsOf(db: Db, player: Player): Promise<string[]> {
  const rows = await db
    .selectFrom("rooms")
    .select("id")
    .where("author_id", "=", player.id)
    .execute();
  return rows.map(({ id }) => id);
}

function ratingsBy(db: Db, player: Player) {
  return db
    .selectFrom("room_plays")
    .select(["room_id as room", "stars", "comment"])
    .where("player_id", "=", player.id)
    .where("stars", "is not", null)
    .execute();
}
