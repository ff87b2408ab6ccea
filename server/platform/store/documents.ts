import { createHash } from "node:crypto";
import type { Documents } from "../../../shared/engine/game.ts";
import type { Setup } from "../../../shared/protocol/session.ts";
import type { Db } from "../database/schema.ts";
import type { Store } from "./store.ts";
import type { HostedGame } from "../../plugins/plugin.ts";

/** A document never changes and is never removed, so a game or a replay can name it by its hash. */
export const hashOfDocument = (text: string): string =>
  createHash("sha256").update(text).digest("hex").slice(0, 32);

export async function keepDocument(db: Db, text: string): Promise<void> {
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

export async function withDocuments(
  store: Store,
  game: HostedGame,
  setup: Setup | undefined,
): Promise<HostedGame> {
  if (!setup || !game.withDocuments) return game;
  return { ...game, ...game.withDocuments(await documentsOf(store, setup)) };
}
