import { createHash } from "node:crypto";
import type { Db } from "../platform/database/schema.ts";

/** A token is long and random, so a fast hash hides it as well as a slow one would. */
export const hashOfToken = (token: string): string =>
  createHash("sha256").update(token).digest("hex");

export async function saveToken(db: Db, token: string, playerId: string): Promise<void> {
  const row = {
    hash: hashOfToken(token),
    player_id: playerId,
    created_at: new Date().toISOString(),
  };
  await db.insertInto("tokens").values(row).execute();
}

/** Logs a player out everywhere, except where the token with this hash is used, and cancels their login code. */
export async function endTokens(db: Db, playerId: string, keptHash = ""): Promise<void> {
  await db
    .deleteFrom("tokens")
    .where("player_id", "=", playerId)
    .where("hash", "!=", keptHash)
    .execute();
  await db.deleteFrom("transfers").where("player_id", "=", playerId).execute();
}
