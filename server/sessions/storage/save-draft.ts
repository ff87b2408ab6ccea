import type { Db } from "../../platform/database/schema.ts";
import { addCharge, statementsOf, type Step } from "../../platform/database/step.ts";
import { Problem } from "../../platform/problem.ts";
import type { Store } from "../../platform/store/store.ts";
import type { Draft } from "../model/draft.ts";
import { batchOf, type EventBatch } from "../model/event-batch.ts";
import type { Session } from "../model/session.ts";
import { entryOf } from "./event-log.ts";
import { NO_RECEIPT, type Receipt } from "./idempotency.ts";
import { hasOnlyProgressed, progressOf, recordOf } from "./repository.ts";

/**
 * Stores a finished draft, or throws `OutOfDate` if another process has stored one since it was begun.
 * Most drafts are only a step, which the store commits in a batch with others.
 */
export async function saveDraft(
  store: Store,
  draft: Draft,
  events: EventBatch,
  receipt: Receipt,
): Promise<void> {
  const { session, before } = draft;
  const step = stepOf(draft, events, receipt);

  if (draft.writes.length > 0 || draft.sequel || hasNewPlayers(draft)) {
    const players = playerIdsIn(session);
    // No other process can have a copy of a new session.
    const notice = before.revision > 0 ? (`session ${session.id}` as const) : undefined;
    return store.write((db) => saveWhole(db, draft, step), { notice, players });
  }
  if (!(await store.writeStep(Object.assign(step, { charge: draft.charge }))))
    throw new OutOfDate();
}

export class OutOfDate extends Problem {
  constructor() {
    super(409, "stale_turn", "The game has just moved on elsewhere. Read it again, then choose.");
  }
}

async function saveWhole(db: Db, draft: Draft, step: Step): Promise<void> {
  const { writes, session, before, sequel, charge } = draft;
  const insertion = before.revision === 0 ? insertSession(db, session, step) : undefined;
  const [guard, ...rest] = statementsOf(db, step, insertion);
  if (!guard || (await db.executeQuery(guard)).numAffectedRows === 0n) throw new OutOfDate();
  for (const statement of rest) await db.executeQuery(statement);

  for (const write of writes) await write(db);
  // After the writes, one of which may make the guest who pays.
  if (charge) await db.executeQuery(addCharge(db, charge));
  if (hasNewPlayers(draft)) await replaceMembers(db, draft);
  if (sequel) await saveWhole(db, sequel, stepOf(sequel, batchOf(sequel.told), NO_RECEIPT));
}

function stepOf(draft: Draft, events: EventBatch, receipt: Receipt): Step {
  const { session, before } = draft;
  return {
    session: {
      id: session.id,
      revision: session.revision,
      progress: progressOf(session),
      deadline: session.clock?.endsAt ?? session.deadline ?? null,
      updated_at: timestamp(),
    },
    settings:
      before.revision > 0 && hasOnlyProgressed(before, session) ? undefined : settingsOf(session),
    entry: entryOf(draft, events, receipt),
    also: draft.blindWrite,
  };
}

function insertSession(db: Db, session: Session, step: Step) {
  const { game, code, daily = "" } = session;
  const settings = step.settings ?? settingsOf(session);
  return db
    .insertInto("sessions")
    .values({ ...step.session, ...settings, game, code, daily })
    .compile();
}

let latest = { at: 0, text: "" };

/** The time now. A busy server stores several moves in a millisecond, and writing a date is slow. */
function timestamp(): string {
  const at = Date.now();
  if (at !== latest.at) latest = { at, text: new Date(at).toISOString() };
  return latest.text;
}

function settingsOf(session: Session) {
  const { status, visibility } = session;
  const open = status === "lobby" && session.seats.length < session.size;
  const open_since = open ? session.openedAt : null;
  return { status, visibility, open_since, record: recordOf(session) };
}

const playerIdsIn = ({ seats }: Session): string[] =>
  seats.flatMap(({ playerId }) => playerId ?? []);

export function hasNewPlayers({ session: { seats }, before }: Draft): boolean {
  return (
    seats.length !== before.seats.length ||
    seats.some(({ playerId }, seat) => playerId !== before.seats[seat]?.playerId)
  );
}

/** A seat may name a player who was deleted while its game was not loaded. */
async function replaceMembers(db: Db, { session, before }: Draft): Promise<void> {
  const ids = ["", ...playerIdsIn(session)];
  const joined = ids.filter((id) => !before.seats.some(({ playerId }) => playerId === id));

  if (before.seats.some(({ playerId }) => playerId && !ids.includes(playerId))) {
    await db
      .deleteFrom("members")
      .where("session_id", "=", session.id)
      .where("player_id", "not in", ids)
      .execute();
  }
  await db
    .insertInto("members")
    .columns(["player_id", "session_id"])
    .expression(
      db
        .selectFrom("players")
        .select((row) => ["id", row.val(session.id).as("session_id")])
        .where("id", "in", joined),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
