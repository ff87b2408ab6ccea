// The record of what admins did. Each act is stored in the transaction that carries it out, and then logged.
import type { FastifyBaseLogger } from "fastify";
import type { AdminLog } from "../../shared/protocol/admin.ts";
import type { Paging } from "../../shared/protocol/requests.ts";
import type { Db } from "../platform/database/schema.ts";
import { newId } from "../platform/random.ts";
import type { WriteOptions } from "../platform/database/engine.ts";
import type { Store } from "../platform/store/store.ts";

/** A player who is an admin, or with no id somebody at the command line. */
export interface Admin {
  id?: string;
  name: string;
}

export interface Act {
  action: string;
  /** The id of the player, session or room. */
  target?: string;
  /** A sentence for the record. It may have names and titles, so it is kept out of the log. */
  text: string;
}

interface Recorder {
  store: Store;
  log: FastifyBaseLogger;
}

const LATELY_MS = 10 * 60_000;
const FOLLOW_EVERY_MS = 2000;

/** Makes a change that gives what it did: nothing, if all was so already. */
export async function writeAsAdmin(
  { store, log }: Recorder,
  admin: Admin,
  change: (db: Db) => Promise<Act[]>,
  options?: WriteOptions,
): Promise<Act[]> {
  const acts = await store.write(async (db) => {
    const done = await change(db);
    for (const act of done) await saveAct(db, admin, act);
    return done;
  }, options);
  for (const act of acts) logAct(log, admin, act);
  return acts;
}

export async function recordAct(recorder: Recorder, admin: Admin, act: Act): Promise<void> {
  await writeAsAdmin(recorder, admin, async () => [act]);
}

/** For an act that a page repeats each time it is drawn. */
export async function hasJustDone(db: Db, admin: Admin, action: string, target: string) {
  const row = await db
    .selectFrom("admin_log")
    .select("id")
    .where("id", ">", idAt(Date.now() - LATELY_MS))
    .where((where) => where.and({ action, target, admin_name: admin.name }))
    .executeTakeFirst();
  return row !== undefined;
}

const idAt = (time: number): string => String(time).padStart(14, "0");

let latest = { at: 0, count: 0 };

/** Ids that are made in one millisecond still sort in the order of their making. */
function timeNow(): string {
  const at = Date.now();
  latest = { at, count: at === latest.at ? latest.count + 1 : 0 };
  return idAt(at) + String(latest.count).padStart(4, "0");
}

export async function saveAct(db: Db, admin: Admin, act: Act): Promise<void> {
  await db
    .insertInto("admin_log")
    .values({
      id: timeNow() + newId(),
      at: new Date().toISOString(),
      admin_id: admin.id,
      admin_name: admin.name,
      ...act,
    })
    .execute();
}

/** An act from the command line is logged by the servers that find it in the record. */
export function logAct(log: FastifyBaseLogger, admin: Admin, { action, target }: Act): void {
  if (admin.id) log.info({ admin: admin.id, name: admin.name, action, target }, "admin's act");
}

/** Logs what is done from the command line, backups included, while the server runs. Gives the way to stop. */
export function followCommands({ store, log }: Recorder): () => void {
  let seen = timeNow();
  let looking: Promise<unknown> | undefined;

  async function look(): Promise<void> {
    const rows = await store.read((db) =>
      db.selectFrom("admin_log").selectAll().where("id", ">", seen).orderBy("id").execute(),
    );
    for (const { id, admin_id, admin_name: name, action, target } of rows) {
      if (!admin_id) log.info({ name, action, target: target ?? undefined }, "admin's act");
      seen = id;
    }
  }
  const timer = setInterval(() => {
    looking ??= look()
      .catch(() => undefined)
      .finally(() => (looking = undefined));
  }, FOLLOW_EVERY_MS).unref();
  return () => clearInterval(timer);
}

export async function readRecord(db: Db, { offset, limit }: Paging): Promise<AdminLog> {
  const rows = await db
    .selectFrom("admin_log")
    .selectAll()
    .orderBy("id", "desc")
    .offset(offset)
    .limit(limit + 1)
    .execute();
  const entries = rows
    .slice(0, limit)
    .map(({ at, admin_id, admin_name, action, target, text }) => ({
      at,
      admin: { id: admin_id ?? undefined, name: admin_name },
      action,
      target: target ?? undefined,
      text,
    }));
  return { entries, more: rows.length > limit };
}
