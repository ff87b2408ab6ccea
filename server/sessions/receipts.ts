import type { Action } from "../../shared/protocol/requests.ts";
import type { Snapshot } from "../../shared/protocol/session.ts";
import { Problem } from "../problem.ts";
import type { Db } from "../store/schema.ts";
import type { Store } from "../store/store.ts";

/** An action sent with an idempotency key. */
export interface Claim {
  sessionId: string;
  playerId: string;
  key: string;
  action: Action;
}

/** The answer that this key was first given, if it has been accepted before. */
export async function firstAnswer(store: Store, claim: Claim): Promise<Snapshot | undefined> {
  const receipt = await store.read((db) =>
    db
      .selectFrom("receipts")
      .select(["action", "answer"])
      .where("session_id", "=", claim.sessionId)
      .where("player_id", "=", claim.playerId)
      .where("key", "=", claim.key)
      .executeTakeFirst(),
  );
  if (!receipt) return undefined;
  if (receipt.action === spell(claim.action)) return JSON.parse(receipt.answer) as Snapshot;

  const detail =
    "This idempotency key was used for a different action. Use a new key for a new one.";
  throw new Problem(422, "key_reused", detail);
}

export async function keepReceipt(db: Db, claim: Claim, answer: Snapshot): Promise<void> {
  const { sessionId: session_id, playerId: player_id, key, action } = claim;
  const receipt = {
    session_id,
    player_id,
    key,
    action: spell(action),
    answer: JSON.stringify(answer),
  };
  await db.insertInto("receipts").values(receipt).execute();
}

/** The same text for the same action, in whatever order its fields were sent. */
function spell({ choice, text, amount, turn }: Action): string {
  return JSON.stringify({ choice, text, amount, turn });
}
