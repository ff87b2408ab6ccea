import { createHash } from "node:crypto";
import type { Documents, Game } from "../../../shared/engine/game.ts";
import type { Setup } from "../../../shared/protocol/session.ts";
import type { Db } from "../database/schema.ts";
import type { Store } from "./store.ts";

/** A document never changes and is never removed, so a game or a replay can name it by its hash. */
export const hashOfDocument = (text: string): string =>
  createHash("sha256").update(text).digest("hex").slice(0, 32);

export async function saveDocument(db: Db, text: string): Promise<void> {
  await db
    .insertInto("documents")
    .values({ hash: hashOfDocument(text), text })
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

/** The rules that a session is played by: the game's, with the content that its setup names. */
export async function withDocuments(
  store: Store,
  game: Game,
  setup: Setup | undefined,
): Promise<Game> {
  if (!setup || !game.withDocuments) return game;
  return game.withDocuments(await documentsOf(store, setup));
}
