import type { Seat } from "../../shared/engine/game.ts";
import type { Action } from "../../shared/protocol/requests.ts";
import type { Snapshot } from "../../shared/protocol/session.ts";
import { Problem } from "../problem.ts";
import type { Store, Write } from "../store/store.ts";

/** An action sent with an idempotency key. */
export interface Claim {
  sessionId: string;
  seat: Seat;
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
      .where("seat", "=", claim.seat)
      .where("key", "=", claim.key)
      .executeTakeFirst(),
  );
  if (!receipt) return undefined;
  if (receipt.action === spell(claim.action)) return JSON.parse(receipt.answer) as Snapshot;

  const detail =
    "This idempotency key was used for a different action. Use a new key for a new one.";
  throw new Problem(422, "key_reused", detail);
}

export function keepReceipt({ sessionId, seat, key, action }: Claim, answer: Snapshot): Write {
  const receipt = { seat, key, action: spell(action), answer: JSON.stringify(answer) };
  return (db) =>
    db
      .insertInto("receipts")
      .values({ session_id: sessionId, ...receipt })
      .execute();
}

/** The same text for the same action, in whatever order its fields were sent. */
function spell({ choice, text, amount, turn }: Action): string {
  return JSON.stringify({ choice, text, amount, turn });
}
