import type { Told } from "../../../shared/engine/table.ts";
import type { Snapshot } from "../../../shared/protocol/session.ts";
import type { StoryEvent } from "../../../shared/protocol/story.ts";
import type { Db } from "../../platform/database/schema.ts";
import { revisionBefore } from "./entry-slices.ts";
import { toldIn } from "./event-log.ts";
import { storedRevision } from "./repository.ts";

const REMOVED = "(An admin has removed this line.)";

/** Quotes in a text are escaped, so nothing that a player types can match this. */
const HAS_CHAT = '%"type":"chat"%';

/** A page of a session's chat, whoever it was for, the latest first. */
export async function latestChat(
  db: Db,
  id: string,
  offset: number,
  limit: number,
): Promise<Told[]> {
  const rows = await entriesWithChat(db, id)
    .orderBy("revision", "desc")
    .offset(offset)
    .limit(limit)
    .execute();
  return rows.flatMap(toldIn).filter(({ event }) => event.type === "chat");
}

export async function findLine(db: Db, id: string, seq: number): Promise<Told | undefined> {
  const row = await entryWith(db, id, seq);
  return row && toldIn(row).find(({ event }) => event.seq === seq && event.type === "chat");
}

/** Its words are gone from the store, and a marker keeps its place in the story. */
export async function eraseLine(db: Db, id: string, seq: number): Promise<void> {
  const row = await entryWith(db, id, seq);
  if (!row) return;
  const events = toldIn(row).map(({ event }): StoryEvent =>
    event.seq === seq ? { ...event, text: REMOVED, removed: true } : event,
  );
  await db
    .updateTable("entries")
    .set({ events: JSON.stringify(events) })
    .where("session_id", "=", id)
    .where("revision", "=", row.revision)
    .execute();
  // The answer that was kept for a retry has the words too.
  const kept = await db
    .selectFrom("request_keys")
    .selectAll()
    .where("session_id", "=", id)
    .where("answer", "like", `%"events":[{"seq":${seq},%`)
    .execute();
  for (const { player_id, route, key, answer } of kept) {
    await db
      .updateTable("request_keys")
      .set({ answer: JSON.stringify({ ...(JSON.parse(answer) as Snapshot), events }) })
      .where((where) => where.and({ player_id, route, key }))
      .execute();
  }
}

async function entryWith(db: Db, id: string, seq: number) {
  const span = { id, after: 0, last: (await storedRevision(db, id)) ?? 0 };
  const revision = (await revisionBefore(db, span, seq - 1)) + 1;
  return entriesWithChat(db, id).where("revision", "=", revision).executeTakeFirst();
}

/** A line of chat is an entry of its own, with no moves. */
function entriesWithChat(db: Db, id: string) {
  return db
    .selectFrom("entries")
    .select(["revision", "events", "audiences", "patches"])
    .where("session_id", "=", id)
    .where("moves", "=", "[]")
    .where("events", "like", HAS_CHAT);
}
