import { createHash } from "node:crypto";
import { z } from "zod";
import { isRecord } from "../../shared/protocol/patch.ts";
import { RetryKey } from "../../shared/protocol/requests.ts";
import type { Db, Tables } from "../platform/database/schema.ts";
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

/** Stores the answer to give a repeat. With a session's id, it lasts as long as that session. */
export type Keep<Answer> = (db: Db, answer: Answer, sessionId?: string) => Promise<void>;

type Claim = Pick<Tables["request_keys"], "player_id" | "route" | "key" | "body_hash">;

const KEPT_MS = 7 * 24 * 3_600_000;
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

  const body_hash = createHash("sha256").update(spell(body)).digest("hex");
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

/** Deletes the old keys that belong to no session. */
export async function expireKeys(db: Db): Promise<void> {
  await db
    .deleteFrom("request_keys")
    .where("session_id", "is", null)
    .where("created_at", "<", new Date(Date.now() - KEPT_MS).toISOString())
    .execute();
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
  if (saved) return;
  const detail = "A request with this idempotency key is under way. Send it again.";
  throw new Problem(503, "store_unavailable", detail, { retryAfter: 1 });
}

/** The same text for the same body, in whatever order its fields were sent. */
function spell(value: unknown, depth = 0): string {
  if (depth > MAX_DEPTH) return "";
  if (Array.isArray(value)) return `[${value.map((item) => spell(item, depth + 1)).join()}]`;
  if (!isRecord(value)) return JSON.stringify(value ?? null);

  const names = Object.keys(value).sort();
  return `{${names.map((name) => `${JSON.stringify(name)}:${spell(value[name], depth + 1)}`).join()}}`;
}
