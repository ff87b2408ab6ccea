import { Problem } from "../problem.ts";
import { prepared } from "../store/prepared.ts";
import type { Db } from "../store/schema.ts";
import type { Draft } from "./draft.ts";
import type { Session } from "./session.ts";
import { appendEntry } from "./story.ts";

export async function loadSession(db: Db, id: string): Promise<Session | undefined> {
  const row = await db
    .selectFrom("sessions")
    .select("record")
    .where("id", "=", id)
    .executeTakeFirst();
  return row && readRecord(row);
}

const revisionOf = prepared((db, { id }: { id: string }) =>
  db.selectFrom("sessions").select("revision").where("id", "=", id),
);

/** The stored revision. */
export async function stampOf(db: Db, id: string): Promise<number | undefined> {
  return (await revisionOf(db, { id })).rows[0]?.revision;
}

export async function sessionWithCode(db: Db, code: string): Promise<string | undefined> {
  const row = await db
    .selectFrom("sessions")
    .select("id")
    .where("code", "=", code)
    .executeTakeFirst();
  return row?.id;
}

export const readRecord = (row: { record: string }): Session => JSON.parse(row.record) as Session;

/** Stores a draft, unless another process has stored one since it was begun. */
export async function saveDraft(db: Db, draft: Draft): Promise<void> {
  const { session, before } = draft;
  if (before.revision === 0) await insertRecord(db, session);
  else await updateRecord(db, session);

  for (const write of draft.writes) await write(db);
  if (hasNewCompany(draft)) await replaceMembers(db, session);
  if (draft.receipt) await draft.receipt(db);
  await appendEntry(db, draft);
}

/** Whether storing it touches nothing but its own session's rows, as most moves do. */
export const isLocal = (draft: Draft): boolean =>
  draft.writes.length === 0 && !hasNewCompany(draft);

const hasNewCompany = ({ session, before }: Draft): boolean =>
  playersIn(session).join() !== playersIn(before).join();

export class OutOfDate extends Problem {
  constructor() {
    super(409, "stale_turn", "The game has just moved on elsewhere. Read it again, then choose.");
  }
}

async function insertRecord(db: Db, session: Session): Promise<void> {
  const { id, game, code, daily = "" } = session;
  await db
    .insertInto("sessions")
    .values({ id, game, code, daily, ...columnsOf(session) })
    .execute();
}

type Columns = ReturnType<typeof columnsOf>;

const update = prepared((db, values: Columns & { id: string; earlier: number }) => {
  const { status, visibility, revision, deadline, open_since, record, updated_at } = values;
  return db
    .updateTable("sessions")
    .set({ status, visibility, revision, deadline, open_since, record, updated_at })
    .where("id", "=", values.id)
    .where("revision", "=", values.earlier);
});

async function updateRecord(db: Db, session: Session): Promise<void> {
  const values = { id: session.id, earlier: session.revision - 1, ...columnsOf(session) };
  if ((await update(db, values)).numAffectedRows === 0n) throw new OutOfDate();
}

async function replaceMembers(db: Db, session: Session): Promise<void> {
  const rows = playersIn(session).map((player_id) => ({ player_id, session_id: session.id }));
  await db.deleteFrom("members").where("session_id", "=", session.id).execute();
  if (rows.length > 0) await db.insertInto("members").values(rows).execute();
}

const playersIn = ({ seats }: Session): string[] => seats.flatMap(({ playerId }) => playerId ?? []);

function columnsOf(session: Session) {
  const { status, visibility, revision, deadline = null } = session;
  return {
    status,
    visibility,
    revision,
    deadline,
    open_since: status === "lobby" && session.seats.length < session.size ? session.openedAt : null,
    record: JSON.stringify(session),
    updated_at: new Date().toISOString(),
  };
}
