import type {
  ChatLines,
  ManagedSession,
  ManagedSessions,
  ManagedSessionsQuery,
} from "../../shared/protocol/admin.ts";
import type { Paging } from "../../shared/protocol/requests.ts";
import { listed } from "../../shared/text/english.ts";
import type { Db } from "../platform/database/schema.ts";
import { Problem } from "../platform/problem.ts";
import type { Draft } from "../sessions/model/draft.ts";
import { eventsFor } from "../sessions/model/event-batch.ts";
import { findGame, loadedIds } from "../sessions/model/games.ts";
import { withNewNames } from "../sessions/model/renames.ts";
import { isOver, isPerson, UNDER_WAY, type Session } from "../sessions/model/session.ts";
import { speakerOf } from "../sessions/model/speakers.ts";
import { changeSession } from "../sessions/runtime/change.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { eraseLine, findLine, latestChat } from "../sessions/storage/chat-log.ts";
import { sessionIn, WHOLE } from "../sessions/storage/repository.ts";
import { hasJustDone, logAct, recordAct, saveAct, type Act, type Admin } from "./record.ts";
import { isReportedByItsPlayer, unknownLine } from "./reports.ts";

/** A client that has been away for more removals than this still has the older lines, until it reloads. */
const REMOVALS_TOLD = 100;

/** The games and lobbies that have not ended, the most lately played first. It gives no code and no story. */
export function listGamesInPlay(
  { store, games }: Services,
  { player, offset, limit }: ManagedSessionsQuery,
): Promise<ManagedSessions> {
  return store.read(async (db) => {
    const ofPlayer = db
      .selectFrom("members")
      .select("session_id")
      .where("player_id", "=", player ?? "");
    // Only ids are sorted, since a whole row holds its game's state.
    const page = await db
      .selectFrom("sessions")
      .select("id")
      .where("status", "in", UNDER_WAY)
      .where("game", "in", loadedIds(games))
      .$if(player !== undefined, (query) => query.where("id", "in", ofPlayer))
      .orderBy("updated_at", "desc")
      .orderBy("id")
      .offset(offset)
      .limit(limit + 1)
      .execute();
    const rows = await db
      .selectFrom("sessions")
      .select([...WHOLE, "updated_at"])
      .where("id", "in", ["", ...page.slice(0, limit).map(({ id }) => id)])
      .orderBy("updated_at", "desc")
      .orderBy("id")
      .execute();

    const sessions: ManagedSession[] = [];
    for (const row of rows) {
      const session = sessionIn(row);
      const { id, game, status, visibility, match, seats } = session;
      sessions.push({
        ...{ id, game, status, visibility, turn: match.turn, updatedAt: row.updated_at },
        title: findGame(games, game).game.title,
        seats: seats.map((one) => ({
          name: one.name,
          playerId: one.playerId,
          bot: !isPerson(one),
        })),
        chatOpen: visibility === "public" || (await isReportedByItsPlayer(db, id)),
      });
    }
    return { sessions, more: page.length > limit };
  });
}

/** It ends as if its players had left: with no result, and on nobody's record. */
export function closeGame(services: Services, admin: Admin, id: string): Promise<Act | undefined> {
  return changeAsAdmin(services, admin, id, async (draft) => {
    if (isOver(draft.session)) return undefined;
    draft.session.status = "abandoned";
    draft.session.closed = true;
    draft.announce("An admin has closed this game.");
    return {
      action: "close_game",
      target: id,
      text: `Closed ${describe(services, draft.session)}.`,
    };
  });
}

/** The latest first. An admin reads what any spectator could, or all of it once one of its players has asked. */
export async function readChat(
  services: Services,
  admin: Admin,
  id: string,
  { offset, limit }: Paging,
): Promise<ChatLines> {
  const { store, live } = services;
  const session = await live.use(id, (one) => one.session);
  const whole = await store.read((db) => mayReadWhole(db, session));
  const told = await store.read((db) => latestChat(db, id, offset, limit + 1));
  if (whole && !(await store.read((db) => hasJustDone(db, admin, "read_chat", id)))) {
    const text = `Read the reported chat of ${describe(services, session)}.`;
    await recordAct(services, admin, { action: "read_chat", target: id, text });
  }

  const open = new Set(eventsFor(session, "spectator", told).map(({ seq }) => seq));
  const lines = told.slice(0, limit).map(({ event }) => {
    const { seq, text, removed = false } = event;
    return whole || open.has(seq)
      ? { seq, text: withNewNames(session, text), playerId: speakerOf(session, event), removed }
      : { seq, text: "(A private line.)", removed };
  });
  return { lines, more: told.length > limit };
}

export function removeLine(
  services: Services,
  admin: Admin,
  id: string,
  seq: number,
): Promise<Act | undefined> {
  return changeAsAdmin(services, admin, id, async (draft) => {
    const { session } = draft;
    await services.store.read((db) => mayReadWhole(db, session));
    const line = await services.store.read((db) => findLine(db, id, seq));
    if (!line) throw unknownLine();
    if (line.event.removed) return undefined;

    session.removedLines = [...(session.removedLines ?? []), seq].slice(-REMOVALS_TOLD);
    draft.writes.push((db) => eraseLine(db, id, seq));
    const text = `Removed a line of chat from ${describe(services, session)}.`;
    return { action: "remove_line", target: id, text };
  });
}

/** Throws if an admin may read none of the chat. */
async function mayReadWhole(db: Db, session: Session): Promise<boolean> {
  if (await isReportedByItsPlayer(db, session.id)) return true;
  if (session.visibility === "public") return false;
  const detail =
    "This game is private. Its chat opens only while a report from one of its players waits.";
  throw new Problem(403, "not_reported", detail);
}

async function changeAsAdmin(
  services: Services,
  admin: Admin,
  id: string,
  edit: (draft: Draft) => Promise<Act | undefined>,
): Promise<Act | undefined> {
  let done: Act | undefined;
  await changeSession(services, {
    id,
    needsSeat: false,
    async edit(draft) {
      const act = (done = await edit(draft));
      if (act) draft.writes.push((db) => saveAct(db, admin, act));
    },
  });
  if (done) logAct(services.log, admin, done);
  return done;
}

function describe({ games }: Services, { game, seats }: Session): string {
  const names = seats.filter(({ playerId }) => playerId).map(({ name }) => name);
  return `${findGame(games, game).game.title} (${listed(names)})`;
}
