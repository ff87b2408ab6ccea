import type { Db } from "../store/schema.ts";
import { Problem } from "../problem.ts";
import { appendEntry } from "./story.ts";
import type { Change, Session } from "./session.ts";

export async function loadSession(db: Db, id: string): Promise<Session | undefined> {
  const row = await db
    .selectFrom("sessions")
    .select("record")
    .where("id", "=", id)
    .executeTakeFirst();
  return row && readRecord(row);
}

export const readRecord = (row: { record: string }): Session => JSON.parse(row.record) as Session;

export async function insertSession(db: Db, change: Change): Promise<void> {
  const { session } = change;
  const { id, game, code, daily = "" } = session;
  await db
    .insertInto("sessions")
    .values({ id, game, code, daily, ...columnsOf(session) })
    .execute();
  await change.also?.(db);
  await db
    .insertInto("members")
    .values(session.seats.map(({ playerId }) => ({ player_id: playerId, session_id: id })))
    .execute();
  await appendEntry(db, change);
}

/** Stores a change, unless another process has stored one since this copy was read. */
export async function updateSession(db: Db, change: Change): Promise<void> {
  const { session } = change;
  const { numUpdatedRows } = await db
    .updateTable("sessions")
    .set(columnsOf(session))
    .where("id", "=", session.id)
    .where("revision", "=", session.revision - 1)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new OutOfDate();

  await change.also?.(db);
  await appendEntry(db, change);
}

export class OutOfDate extends Problem {
  constructor() {
    super(409, "stale_turn", "The game has just moved on elsewhere. Read it again, then choose.");
  }
}

function columnsOf(session: Session) {
  const { status, visibility, revision } = session;
  const record = JSON.stringify(session);
  return { status, visibility, revision, record, updated_at: new Date().toISOString() };
}
