import { createHash } from "node:crypto";
import type { ExpressionBuilder } from "kysely";
import type { Documents, Game } from "../../../shared/engine/game.ts";
import type { Setup } from "../../../shared/protocol/session.ts";
import type { Db, Tables } from "../database/schema.ts";
import { giveWay } from "../pacing.ts";
import { LruCache } from "../lru-cache.ts";
import type { Store } from "./store.ts";

/** What keeps a document in the store, apart from the sessions that play it. */
export interface Holder {
  /** Unique among all games' holders, such as "room the-ferry". */
  name: string;
  /** The hold ends when this player is deleted. */
  playerId?: string | null;
}

const FOR_GOOD: Holder = { name: "" };
const DELETED_AT_ONCE = 4;
const SWEPT_AT_ONCE = 200;

/** One upload asks for its text's hash several times, and a megabyte takes milliseconds. */
let latest: { text: string; hash: string } | undefined;

/** A document never changes, so a game or a replay can name it by its hash. */
export function hashOfDocument(text: string): string {
  if (text !== latest?.text)
    latest = { text, hash: createHash("sha256").update(text).digest("hex").slice(0, 32) };
  return latest.hash;
}

/** Stores a text until its holder releases it. With no holder it is kept for good. */
export async function saveDocument(db: Db, text: string, holder = FOR_GOOD): Promise<void> {
  const hash = hashOfDocument(text);
  await insertDocument(db, hash, text);
  await db
    .insertInto("document_holds")
    .values({ hash, holder: holder.name, player_id: holder.playerId ?? null })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Ends a hold. The document is deleted unless another holder or a session has it. */
export async function releaseDocument(db: Db, hash: string, holder: Holder): Promise<void> {
  await db
    .deleteFrom("document_holds")
    .where("hash", "=", hash)
    .where("holder", "=", holder.name)
    .execute();
  await deleteUnused(db).where("hash", "=", hash).execute();
}

/** Deletes any of these documents that no holder or session refers to. Call it after deleting sessions or players, whose holds go with them. */
export async function deleteUnusedDocuments(store: Store, hashes: string[]): Promise<void> {
  if (hashes.length === 0) return;
  const unused = await store.read((db) =>
    db.selectFrom("documents").select("hash").where("hash", "in", hashes).where(isUnused).execute(),
  );
  while (unused.length > 0) {
    const some = unused.splice(0, DELETED_AT_ONCE).map(({ hash }) => hash);
    await store.write((db) => deleteUnused(db).where("hash", "in", some).execute());
    await giveWay();
  }
}

/** Looks through all the documents, for those that a deletion left when it was cut short. */
export async function sweepDocuments(store: Store): Promise<void> {
  for (let after: string | undefined = ""; after !== undefined; await giveWay()) {
    const from: string = after;
    const rows = await store.read((db) =>
      db
        .selectFrom("documents")
        .select("hash")
        .where("hash", ">", from)
        .orderBy("hash")
        .limit(SWEPT_AT_ONCE)
        .execute(),
    );
    const hashes = rows.map(({ hash }) => hash);
    await deleteUnusedDocuments(store, hashes);
    after = hashes.at(-1);
  }
}

/**
 * Keeps a session's documents for as long as the session is stored. One that was released while the
 * game was starting is put back.
 */
export async function keepForSession(db: Db, id: string, documents: Documents): Promise<void> {
  const hashes = Object.keys(documents);
  const stored = await db
    .selectFrom("documents")
    .select("hash")
    .where("hash", "in", hashes)
    .execute();
  for (const [hash, text] of Object.entries(documents)) {
    if (!stored.some((row) => row.hash === hash)) await insertDocument(db, hash, text);
  }
  await db
    .insertInto("session_documents")
    .values(hashes.map((hash) => ({ session_id: id, hash })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function documentsOf(
  store: Store,
  { documents = [] }: Pick<Setup, "documents">,
): Promise<Documents> {
  if (documents.length === 0) return {};
  const rows = await store.read((db) =>
    db.selectFrom("documents").selectAll().where("hash", "in", documents).execute(),
  );
  return Object.fromEntries(rows.map(({ hash, text }) => [hash, text]));
}

/** In characters. */
const CACHED = 8 * 1024 * 1024;
const caches = new WeakMap<Store, LruCache<string>>();

/** `documentsOf` through a cache, so it may give a document that has just been deleted. */
export async function recentDocumentsOf(
  store: Store,
  { documents: hashes = [] }: Pick<Setup, "documents">,
): Promise<Documents> {
  const cache = caches.get(store) ?? new LruCache<string>(CACHED);
  caches.set(store, cache);

  const found: Documents = {};
  for (const hash of hashes) {
    const text = cache.get(hash);
    if (text !== undefined) found[hash] = text;
  }
  const read = await documentsOf(store, { documents: hashes.filter((hash) => !(hash in found)) });
  for (const [hash, text] of Object.entries(read)) found[hash] = cache.set(hash, text, text.length);
  return found;
}

/** The rules that a session is played by: the game's, with the content that its setup names. */
export async function withDocuments(
  store: Store,
  game: Game,
  began: { setup: Setup; version: number } | undefined,
): Promise<Game> {
  if (!began || !game.withDocuments) return game;
  return game.withDocuments(await recentDocumentsOf(store, began.setup), began.version);
}

async function insertDocument(db: Db, hash: string, text: string): Promise<void> {
  await db
    .insertInto("documents")
    .values({ hash, text })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

const deleteUnused = (db: Db) => db.deleteFrom("documents").where(isUnused);

function isUnused(row: ExpressionBuilder<Tables, "documents">) {
  const namedIn = (table: "document_holds" | "session_documents") =>
    row.exists(row.selectFrom(table).select("hash").whereRef("hash", "=", "documents.hash"));
  return row.and([row.not(namedIn("document_holds")), row.not(namedIn("session_documents"))]);
}
