import { sql } from "kysely";
import { sumBy } from "../../../shared/engine/numbers.ts";
import type { Config } from "../../platform/config.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { Tables } from "../../platform/database/schema.ts";
import { Problem } from "../../platform/problem.ts";
import type { Store } from "../../platform/store/store.ts";
import type { Draft } from "../model/draft.ts";
import { batchOf, type EventBatch } from "../model/event-batch.ts";
import { NO_RECEIPT, type Receipt } from "./idempotency.ts";
import { progressOf, recordOf } from "./repository.ts";

type Charge = Tables["storage_charges"];

interface Payer {
  /** The server's own changes, such as the timer's, are charged to the host and never refused. */
  player?: { id: string };
  /** Its size is left owing, for the next change to pay. */
  evenIfFull?: boolean;
}

const FIRST_BLOCK = 16 * 1024;
const BLOCK = 64 * 1024;
/** An entry's numbers, its moves and its place in the index. */
const ENTRY_OVERHEAD = 200;

/**
 * Takes a change's size from what its session has prepaid. When that runs out, whoever made the change is charged
 * for the next block. So only about one move in a hundred reads or writes anything for the cap.
 */
export async function chargeForDraft(
  services: { store: Store; config: Config },
  payer: Payer,
  draft: Draft,
  events: EventBatch,
  receipt: Receipt,
): Promise<void> {
  const { session, before, sequel } = draft;
  if (sequel) await chargeForDraft(services, payer, sequel, batchOf(sequel.told), NO_RECEIPT);
  session.prepaid = (before.prepaid ?? 0) - sizeOf(draft, events, receipt);
  if (session.prepaid >= 0 || payer.evenIfFull) return;

  const block = before.revision === 0 ? FIRST_BLOCK : BLOCK;
  const bytes = Math.ceil(-session.prepaid / block) * block;
  session.prepaid += bytes;
  draft.charge = { player_id: payer.player?.id ?? session.host, session_id: session.id, bytes };
  if (payer.player) await refuseIfFull(services, draft.charge);
}

function sizeOf(draft: Draft, events: EventBatch, { key, action, answer }: Receipt): number {
  const { session, before } = draft;
  const texts = [events.json, key, action, answer];
  if (session.began !== before.began) texts.push(recordOf(session), progressOf(session));
  const size = sumBy(texts, (text) => (text ? Buffer.byteLength(text) : 0));
  return size + draft.documentBytes + ENTRY_OVERHEAD;
}

const chargedTo = prepared((db, { player_id }: Pick<Charge, "player_id">) =>
  db
    .selectFrom("storage_charges")
    .select(sql<number>`coalesce(sum(bytes), 0)`.as("bytes"))
    .where("player_id", "=", player_id),
);

async function refuseIfFull(
  { store, config }: { store: Store; config: Config },
  charge: Charge,
): Promise<void> {
  const { rows } = await store.read((db) => db.executeQuery(chargedTo(db, charge)));
  if ((rows[0]?.bytes ?? 0) + charge.bytes <= config.STORAGE_MB * 1024 * 1024) return;

  const full = `Your games fill the ${config.STORAGE_MB} MiB that one player may store.`;
  const detail = `${full} To free room, find games that have ended with GET /sessions?over=true, and delete some with DELETE /me/sessions/ID.`;
  throw new Problem(409, "storage_full", detail, {
    say: `${full} Ask whoever runs this server for more room, or play on as a new adventurer.`,
  });
}
