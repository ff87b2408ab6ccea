import { Problem } from "../../platform/problem.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { Db, Tables } from "../../platform/database/schema.ts";
import {
  runGuarded,
  type GuardedWrite,
  type Statement,
} from "../../platform/database/guarded-write.ts";
import type { Store } from "../../platform/store/store.ts";
import type { Draft } from "../model/draft.ts";
import { passageOf, type Passage } from "../model/event-batch.ts";
import { hasOnlyProgressed, progressOf, recordOf } from "./repository.ts";
import type { Session } from "../model/session.ts";
import { entryOf } from "./event-log.ts";

/** Stores a draft, unless another process has stored one since it was begun. */
export async function storeDraft(store: Store, draft: Draft, passage: Passage): Promise<void> {
  const notice = `session ${draft.session.id}` as const;
  if (draft.writes.length > 0 || hasNewCompany(draft)) {
    return store.write((db) => saveDraft(db, draft), { notice });
  }
  if (!(await store.writeGuarded((db) => guardedWriteOf(db, draft, passage), notice)))
    throw new OutOfDate();
}

/** The same, as part of a larger transaction. */
export async function saveDraft(db: Db, draft: Draft): Promise<void> {
  if (!(await runGuarded(db, guardedWriteOf(db, draft, passageOf(draft.told)))))
    throw new OutOfDate();
  for (const write of draft.writes) await write(db);
  if (hasNewCompany(draft)) await replaceMembers(db, draft.session);
}

export class OutOfDate extends Problem {
  constructor() {
    super(409, "stale_turn", "The game has just moved on elsewhere. Read it again, then choose.");
  }
}

/** All that most moves write: the session, and one entry of its story. */
function guardedWriteOf(db: Db, draft: Draft, passage: Passage): GuardedWrite {
  return [sessionWrite(db, draft), entryOf(db, draft, passage)];
}

/** It changes nothing if another process got in first. */
function sessionWrite(db: Db, { session, before }: Draft): Statement {
  const step: Step = {
    id: session.id,
    earlier: before.revision,
    revision: session.revision,
    progress: progressOf(session),
    updated_at: new Date().toISOString(),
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
  const { status, visibility, deadline = null } = session;
  const open = status === "lobby" && session.seats.length < session.size;
  const open_since = open ? session.openedAt : null;
  return { status, visibility, deadline, open_since, record: recordOf(session) };
}

function hasNewCompany({ session: { seats }, before }: Draft): boolean {
  return (
    seats.length !== before.seats.length ||
    seats.some(({ playerId }, seat) => playerId !== before.seats[seat]?.playerId)
  );
}

async function replaceMembers(db: Db, { id, seats }: Session): Promise<void> {
  const rows = seats.flatMap(({ playerId }) =>
    playerId ? [{ player_id: playerId, session_id: id }] : [],
  );
  await db.deleteFrom("members").where("session_id", "=", id).execute();
  if (rows.length > 0) await db.insertInto("members").values(rows).execute();
}
