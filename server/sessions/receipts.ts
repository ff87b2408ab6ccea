import type { Action } from "../../shared/protocol/requests.ts";
import type { Snapshot } from "../../shared/protocol/session.ts";
import { Problem } from "../problem.ts";
import { prepared } from "../store/prepared.ts";
import type { Db, Tables } from "../store/schema.ts";
import type { Store } from "../store/store.ts";

/** An action sent with an idempotency key. */
export interface Claim {
  sessionId: string;
  playerId: string;
  key: string;
  action: Action;
}

type Receipt = Tables["receipts"];

const findReceipt = prepared((db, claim: Claim) =>
  db
    .selectFrom("receipts")
    .select(["action", "answer"])
    .where("session_id", "=", claim.sessionId)
    .where("player_id", "=", claim.playerId)
    .where("key", "=", claim.key),
);

const insertReceipt = prepared((db, { session_id, player_id, key, action, answer }: Receipt) =>
  db.insertInto("receipts").values({ session_id, player_id, key, action, answer }),
);

/** The receipt for this key, if it has been accepted before. A socket's keeps no answer. */
export async function receiptFor(
  store: Store,
  claim: Claim,
): Promise<{ answer?: Snapshot } | undefined> {
  const [receipt] = (await store.read((db) => findReceipt(db, claim))).rows;
  if (!receipt) return undefined;
  if (receipt.action === spell(claim.action)) {
    return receipt.answer ? { answer: JSON.parse(receipt.answer) as Snapshot } : {};
  }

  const detail =
    "This idempotency key was used for a different action. Use a new key for a new one.";
  throw new Problem(422, "key_reused", detail);
}

export function keepReceipt(db: Db, claim: Claim, answer: Snapshot | undefined): Promise<unknown> {
  const { sessionId: session_id, playerId: player_id, key, action } = claim;
  const text = answer ? JSON.stringify(answer) : "";
  return insertReceipt(db, { session_id, player_id, key, action: spell(action), answer: text });
}

/** The same text for the same action, in whatever order its fields were sent. */
function spell({ choice, text, amount, turn }: Action): string {
  return JSON.stringify({ choice, text, amount, turn });
}
