// A device that has logged in as a player before has its own allowance of wrong passwords, so that others at
// its address cannot lock that player out. Its cookie is good for nothing else.
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Db } from "../platform/database/schema.ts";
import { newSecret } from "../platform/random.ts";
import { hashOfToken } from "../players/tokens.ts";
import type { Services } from "../sessions/runtime/services.ts";

const COOKIE = /(?:^|; *)guildhall_device=([\da-f]{48})/;
const COOKIE_SECONDS = 400 * 24 * 3600;
const DEVICES_EACH = 20;

/** Names the caller's device, if it has a token of this player's or has logged in as them. */
export async function knownDevice(
  db: Db,
  request: FastifyRequest,
  playerId: string,
): Promise<string | undefined> {
  if (request.player?.id === playerId) return "token";
  const secret = secretIn(request);
  if (!secret) return undefined;
  const row = await db
    .selectFrom("devices")
    .select("hash")
    .where("player_id", "=", playerId)
    .where("hash", "=", hashOfToken(secret))
    .executeTakeFirst();
  return row?.hash;
}

/** It never fails, since the player has their token by now, and it is only a second line of defence. */
export async function rememberDevice(
  { store, config }: Services,
  reply: FastifyReply,
  playerId: string,
): Promise<void> {
  const secret = secretIn(reply.request) ?? newSecret();
  const secure = config.PUBLIC_URL?.startsWith("https:") ? "; Secure" : "";
  reply.header(
    "set-cookie",
    `guildhall_device=${secret}; Path=/; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Strict${secure}`,
  );
  await store.write((db) => saveDevice(db, playerId, hashOfToken(secret))).catch(() => undefined);
}

async function saveDevice(db: Db, player_id: string, hash: string): Promise<void> {
  const used_at = new Date().toISOString();
  await db
    .insertInto("devices")
    .values({ player_id, hash, used_at })
    .onConflict((known) => known.columns(["player_id", "hash"]).doUpdateSet({ used_at }))
    .execute();
  const latest = db
    .selectFrom("devices")
    .select("hash")
    .where("player_id", "=", player_id)
    .orderBy("used_at", "desc")
    .limit(DEVICES_EACH);
  await db
    .deleteFrom("devices")
    .where("player_id", "=", player_id)
    .where("hash", "not in", latest)
    .execute();
}

const secretIn = ({ headers }: FastifyRequest) => COOKIE.exec(headers.cookie ?? "")?.[1];
