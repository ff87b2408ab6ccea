import { sql } from "kysely";
import type { Db } from "../../platform/database/schema.ts";
import { giveWay } from "../../platform/pacing.ts";
import { deleteUnusedDocuments } from "../../platform/store/documents.ts";
import type { Store } from "../../platform/store/store.ts";
import { countWithin, ENTRY_SIZE } from "./entry-slices.ts";

const STEP = { entries: 200, bytes: 512 * 1024 };
const SESSIONS_AT_ONCE = 10;

/** The tables through which a player finds a session, or pays for it. */
export const PLAYERS_LINKS = ["members", "runs", "storage_charges", "invites"] as const;

/**
 * The first step of deleting sessions. After it they cannot be found, read or played, so their stories can go a
 * slice at a time, and nobody meets half of one.
 */
export async function hideSessions(db: Db, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await db
    .updateTable("sessions")
    .set((row) => ({
      game: "",
      code: row.ref("id"),
      status: "abandoned",
      visibility: "private",
      open_since: null,
      deadline: null,
      // No write's guard can match it.
      revision: -1,
    }))
    .where("id", "in", ids)
    .execute();
  for (const table of [...PLAYERS_LINKS, "request_keys"] as const)
    await db.deleteFrom(table).where("session_id", "in", ids).execute();
}

/** Deletes hidden sessions, and the documents that only they kept. */
export async function purgeSessions(store: Store, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const kept = await store.read((db) =>
    db
      .selectFrom("session_documents")
      .select("hash")
      .distinct()
      .where("session_id", "in", ids)
      .execute(),
  );
  do await giveWay();
  while (await store.write((db) => deleteSlice(db, ids)));
  await deleteUnusedDocuments(
    store,
    kept.map(({ hash }) => hash),
  );
}

/** Purges the sessions that were still hidden when a server stopped. */
export async function finishDeletions(store: Store): Promise<void> {
  const hidden = await store.read((db) =>
    db
      .selectFrom("sessions")
      .select("id")
      .where((row) => row("game", "=", sql.lit("")))
      .execute(),
  );
  const ids = hidden.map(({ id }) => id);
  while (ids.length > 0) await purgeSessions(store, ids.splice(0, SESSIONS_AT_ONCE));
}

/** Returns whether there is more to delete. */
async function deleteSlice(db: Db, ids: string[]): Promise<boolean> {
  const rows = await db
    .selectFrom("entries")
    .select(["session_id", "revision", ENTRY_SIZE])
    .where("session_id", "in", ids)
    .orderBy("session_id")
    .orderBy("revision")
    .limit(STEP.entries)
    .execute();
  const count = countWithin(rows, STEP.bytes);
  if (count === rows.length && count < STEP.entries) {
    await db.deleteFrom("sessions").where("id", "in", ids).execute();
    return false;
  }

  const lastOfEach = new Map(rows.slice(0, count).map((row) => [row.session_id, row.revision]));
  for (const [id, last] of lastOfEach) {
    await db
      .deleteFrom("entries")
      .where("session_id", "=", id)
      .where("revision", "<=", last)
      .execute();
  }
  return true;
}
