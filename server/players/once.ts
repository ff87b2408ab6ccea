import { createHash } from "node:crypto";
import { sql } from "kysely";
import { z } from "zod";
import { isRecord } from "../../shared/protocol/patch.ts";
import { RetryKey } from "../../shared/protocol/requests.ts";
import type { Db, Tables } from "../platform/database/schema.ts";
import { giveWay } from "../platform/pacing.ts";
import { Problem } from "../platform/problem.ts";
import type { Store } from "../platform/store/store.ts";

/** The `headers` of a route that honours `Idempotency-Key`. */
export const RETRY_HEADERS = z.looseObject({
  "idempotency-key": RetryKey.optional().describe("A repeat gets the first answer."),
});

interface KeyedRequest {
  url: string;
  headers: z.infer<typeof RETRY_HEADERS>;
  body: unknown;
  player: { id: string } | undefined;
}

/** Stores the answer to give a repeat. With a session's id, it goes when that session does. */
export type Keep<Answer> = (db: Db, answer: Answer, sessionId?: string) => Promise<void>;

type Claim = Pick<Tables["request_keys"], "player_id" | "route" | "key" | "body_hash">;

const KEPT_MS = 7 * 24 * 3_600_000;
/** For each player. A retry comes within moments, so the oldest can go. */
const MOST_KEPT = { keys: 250, bytes: 4 * 1024 * 1024 };
const EXPIRED_AT_ONCE = 50;
/** No route takes a body this deep, and a much deeper one would overflow the stack. */
const MAX_DEPTH = 32;

/**
 * Carries out a request once for each `Idempotency-Key`, and gives a repeat the first answer. `make` must call
 * `keep` in the transaction that stores what it makes. It gets none if there is no key or no token.
 *
 * @example
 * once(store, request, (keep) =>
 *   store.write(async (db) => {
 *     const note = await saveNote(db, request.body);
 *     await keep?.(db, note);
 *     return note;
 *   }),
 * );
 */
export async function once<Answer>(
  store: Store,
  { url, headers, body, player }: KeyedRequest,
  make: (keep?: Keep<Answer>) => Promise<Answer>,
): Promise<Answer> {
  const key = headers["idempotency-key"];
  if (key === undefined || !player) return make();

  const body_hash = createHash("sha256").update(canonicalJson(body)).digest("hex");
  const claim = { player_id: player.id, route: url, key, body_hash };
  const lookUp = (db: Db) => firstAnswer<Answer>(db, claim);
  const earlier = await store.read(lookUp);
  if (earlier) return earlier.answer;

  try {
    return await make((db, answer, sessionId) => saveAnswer(db, claim, answer, sessionId));
  } catch (error) {
    // A repeat may have got in first. A write waits for it to be committed, where a read would not.
    const rival = await store.write(lookUp);
    if (rival) return rival.answer;
    throw error;
  }
}

export function keyReused(): Problem {
  const detail =
    "This idempotency key was used for a different action. Use a new key for a new one.";
  return new Problem(422, "key_reused", detail);
}

/** Deletes the old keys that belong to no session, a few at a time. */
export async function expireKeys(store: Store): Promise<void> {
  const before = new Date(Date.now() - KEPT_MS).toISOString();
  const deleteSome = (db: Db) => {
    const old = db
      .selectFrom("request_keys")
      .select(["player_id", "route", "key"])
      .where("session_id", "is", null)
      .where("created_at", "<", before)
      .limit(EXPIRED_AT_ONCE);
    return db
      .deleteFrom("request_keys")
      .where(sql<boolean>`(player_id, route, key) in ${old}`)
      .executeTakeFirstOrThrow();
  };
  while ((await store.write(deleteSome)).numDeletedRows > 0) await giveWay();
}

async function firstAnswer<Answer>(db: Db, { body_hash, ...named }: Claim) {
  const row = await db
    .selectFrom("request_keys")
    .select(["body_hash", "answer"])
    .where((where) => where.and(named))
    .executeTakeFirst();
  if (row && row.body_hash !== body_hash) throw keyReused();
  return row && { answer: JSON.parse(row.answer) as Answer };
}

async function saveAnswer(db: Db, claim: Claim, answer: unknown, sessionId?: string) {
  const saved = await db
    .insertInto("request_keys")
    .values({
      ...claim,
      answer: JSON.stringify(answer),
      session_id: sessionId ?? null,
      created_at: new Date().toISOString(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning("key")
    .executeTakeFirst();
  if (saved) return dropOldest(db, claim.player_id);
  const detail = "A request with this idempotency key is under way. Send it again.";
  throw new Problem(503, "store_unavailable", detail, { retryAfter: 1 });
}

async function dropOldest(db: Db, playerId: string): Promise<void> {
  const newestFirst = db
    .selectFrom("request_keys")
    .select([
      "created_at",
      sql<number>`count(*) over (order by created_at desc)`.as("keys"),
      sql<number>`sum(octet_length(answer)) over (order by created_at desc)`.as("bytes"),
    ])
    .where("player_id", "=", playerId);
  const lastKept = db
    .selectFrom(newestFirst.as("kept"))
    .select((kept) => kept.fn.max("created_at").as("created_at"))
    .where((kept) => kept("keys", ">=", MOST_KEPT.keys).or("bytes", ">=", MOST_KEPT.bytes));
  await db
    .deleteFrom("request_keys")
    .where("player_id", "=", playerId)
    .where("created_at", "<", lastKept)
    .execute();
}

/** The same text for the same body, in whatever order its fields were sent. */
function canonicalJson(value: unknown, depth = 0): string {
  if (depth > MAX_DEPTH) return "";
  if (Array.isArray(value))
    return `[${value.map((item) => canonicalJson(item, depth + 1)).join()}]`;
  if (!isRecord(value)) return JSON.stringify(value ?? null);

  const names = Object.keys(value).sort();
  return `{${names.map((name) => `${JSON.stringify(name)}:${canonicalJson(value[name], depth + 1)}`).join()}}`;
}
