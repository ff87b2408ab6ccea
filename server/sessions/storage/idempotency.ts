import { crc32 } from "node:zlib";
import type { Action } from "../../../shared/protocol/requests.ts";
import type { Snapshot } from "../../../shared/protocol/session.ts";
import type { Db, Tables } from "../../platform/database/schema.ts";
import type { Store } from "../../platform/store/store.ts";
import { keyReused } from "../../players/once.ts";
import type { Session } from "../model/session.ts";
import { entriesIn, slicesOf } from "./entry-slices.ts";

/** An action sent with an idempotency key. */
export interface Claim {
  /** The player's id and the key, since each player's keys are their own. */
  key: string;
  action: Action;
}

/** What an entry keeps of the claim that made it. A socket's needs no answer. */
export type Receipt = Pick<Tables["entries"], "key" | "action" | "answer">;

export const NO_RECEIPT: Receipt = { key: null, action: null, answer: null };

export const claimOf = (playerId: string, key: string, action: Action): Claim => ({
  key: JSON.stringify([playerId, key]),
  action,
});

export const receiptOf = ({ key, action }: Claim, answer: Snapshot | undefined): Receipt => ({
  key,
  action: canonicalJson(action),
  answer: answer ? JSON.stringify(answer) : null,
});

/**
 * Finds one session's receipts. An index on the keys would double the cost of storing a move, so this keeps
 * a checksum of each revision's key, and asks the store only when one matches.
 */
export class Receipts {
  /** Revision 0 is never stored. */
  readonly #checksums = [checksumOf(null)];

  /** The first answer to this claim, if it has been accepted before. */
  async lookUp(
    store: Store,
    session: Session,
    claim: Claim,
  ): Promise<{ answer?: Snapshot } | undefined> {
    if (this.#checksums.length !== session.revision + 1) await this.#catchUp(store, session);

    const checksum = checksumOf(claim.key);
    for (let at = -1; (at = this.#checksums.indexOf(checksum, at + 1)) >= 0;) {
      const receipt = await store.read((db) => receiptAt(db, session.id, at));
      if (receipt?.key === claim.key) return firstAnswer(receipt, claim);
    }
    return undefined;
  }

  /** Notes the key that made a revision. After a gap it is left to be read from the store. */
  add(revision: number, key: string | null): void {
    if (this.#checksums.length === revision) this.#checksums.push(checksumOf(key));
  }

  async #catchUp(store: Store, { id, revision }: Session): Promise<void> {
    // A restored backup can take a session back in time.
    this.#checksums.splice(revision + 1);
    await store.read(async (db) => {
      const span = { id, after: this.#checksums.length - 1, last: revision };
      for await (const slice of slicesOf(db, span)) {
        const entries = await entriesIn(db, slice).select("key").orderBy("revision").execute();
        for (const { key } of entries) this.#checksums.push(checksumOf(key));
      }
    });
  }
}

function firstAnswer({ action, answer }: Receipt, claim: Claim): { answer?: Snapshot } {
  if (action === canonicalJson(claim.action))
    return answer ? { answer: JSON.parse(answer) as Snapshot } : {};
  throw keyReused();
}

function receiptAt(db: Db, id: string, revision: number): Promise<Receipt | undefined> {
  return entriesIn(db, { id, after: revision - 1, last: revision })
    .select(["key", "action", "answer"])
    .executeTakeFirst();
}

/** Thirty bits, which the engine keeps unboxed. */
export const checksumOf = (key: string | null): number => (key === null ? -1 : crc32(key) >>> 2);

/** The same text for the same action, in whatever order its fields were sent. */
function canonicalJson({ choice, text, amount, turn, target }: Action): string {
  return JSON.stringify({ choice, text, amount, turn, target });
}
