import type { GuardedWrite, Statement } from "../../platform/database/guarded-write.ts";
import { runGuarded } from "../../platform/database/guarded-write.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { Db, Tables } from "../../platform/database/schema.ts";
import { Problem } from "../../platform/problem.ts";
import type { Store } from "../../platform/store/store.ts";
import type { Draft } from "../model/draft.ts";
import { batchOf, type EventBatch } from "../model/event-batch.ts";
import type { Session } from "../model/session.ts";
import { chargeWrite } from "./charges.ts";
import { entryOf } from "./event-log.ts";
import { NO_RECEIPT, type Receipt } from "./idempotency.ts";
import { hasOnlyProgressed, progressOf, recordOf } from "./repository.ts";

/**
 * Stores a finished draft, or throws `OutOfDate` if another process has stored one since it was begun.
 * Most drafts are two statements, which the store commits off the event loop.
 */
export async function saveDraft(
  store: Store,
  draft: Draft,
  events: EventBatch,
  receipt: Receipt,
): Promise<void> {
  const notice = `session ${draft.session.id}` as const;
  const rows = (db: Db) => rowsOf(db, draft, events, receipt);

  if (draft.writes.length > 0 || draft.sequel || hasNewPlayers(draft)) {
    // No other process can have a copy of a new session.
    const options = draft.before.revision > 0 ? { notice } : {};
    return store.write((db) => saveWhole(db, draft, rows(db)), options);
  }
  const { charge } = draft;
  const charged = charge && ((db: Db): GuardedWrite => [...rows(db), chargeWrite(db, charge)]);
  if (!(await store.writeGuarded(charged ?? rows, notice))) throw new OutOfDate();
}

export class OutOfDate extends Problem {
  constructor() {
    super(409, "stale_turn", "The game has just moved on elsewhere. Read it again, then choose.");
  }
}

async function saveWhole(db: Db, draft: Draft, rows: GuardedWrite): Promise<void> {
  const { writes, session, sequel, charge } = draft;
  if (!(await runGuarded(db, rows))) throw new OutOfDate();
  for (const write of writes) await write(db);
  // After the writes, one of which may make the guest who pays.
  if (charge) await db.executeQuery(chargeWrite(db, charge));
  if (hasNewPlayers(draft)) await replaceMembers(db, session);
  if (sequel) await saveWhole(db, sequel, rowsOf(db, sequel, batchOf(sequel.told), NO_RECEIPT));
}

/** The session, guarded by its revision, and one entry of its event log. */
function rowsOf(db: Db, draft: Draft, events: EventBatch, receipt: Receipt): GuardedWrite {
  return [sessionWrite(db, draft), entryOf(db, draft, events, receipt)];
}

function sessionWrite(db: Db, { session, before }: Draft): Statement {
  const step: Step = {
    id: session.id,
    earlier: before.revision,
    revision: session.revision,
    progress: progressOf(session),
    updated_at: timestamp(),
  };
  if (before.revision > 0 && hasOnlyProgressed(before, session)) return updateProgress(db, step);

  const { id, earlier, ...moved } = step;
  const columns = { ...moved, ...columnsOf(session) };
  const { game, code, daily = "" } = session;
  return earlier === 0
    ? db
        .insertInto("sessions")
        .values({ id, game, code, daily, ...columns })
        .compile()
    : update(db, step).set(columns).compile();
}

let latest = { at: 0, text: "" };

/** The time now. A busy server stores several moves in a millisecond, and writing a date is slow. */
function timestamp(): string {
  const at = Date.now();
  if (at !== latest.at) latest = { at, text: new Date(at).toISOString() };
  return latest.text;
}

interface Step extends Pick<Tables["sessions"], "id" | "revision" | "progress" | "updated_at"> {
  earlier: number;
}

const update = (db: Db, { id, earlier }: Step) =>
  db.updateTable("sessions").where("id", "=", id).where("revision", "=", earlier);

const updateProgress = prepared((db, step: Step) => {
  const { revision, progress, updated_at } = step;
  return update(db, step).set({ revision, progress, updated_at });
});

function columnsOf(session: Session) {
  const { status, visibility } = session;
  const deadline = session.clock?.endsAt ?? session.deadline ?? null;
  const open = status === "lobby" && session.seats.length < session.size;
  const open_since = open ? session.openedAt : null;
  return { status, visibility, deadline, open_since, record: recordOf(session) };
}

export function hasNewPlayers({ session: { seats }, before }: Draft): boolean {
  return (
    seats.length !== before.seats.length ||
    seats.some(({ playerId }, seat) => playerId !== before.seats[seat]?.playerId)
  );
}

/** A seat may name a player who was deleted while its game was not loaded. */
async function replaceMembers(db: Db, { id, seats }: Session): Promise<void> {
  const ids = seats.map(({ playerId = "" }) => playerId);
  const players = await db
    .selectFrom("players")
    .select("id")
    .where("id", "in", ["", ...ids])
    .execute();
  const rows = players.map((player) => ({ player_id: player.id, session_id: id }));
  await db.deleteFrom("members").where("session_id", "=", id).execute();
  if (rows.length > 0) await db.insertInto("members").values(rows).execute();
}
