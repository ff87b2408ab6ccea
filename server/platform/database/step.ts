import { sql, type CompiledQuery } from "kysely";
import { prepared } from "./prepared.ts";
import type { Db, Tables } from "./schema.ts";

type SessionRow = Tables["sessions"];

/**
 * One more revision of a stored session. It reads nothing and is plain data, so many can be handed together to
 * a thread, or stored in one statement.
 */
export interface Step {
  session: Pick<SessionRow, "id" | "revision" | "progress" | "deadline" | "updated_at">;
  /** Most steps leave these as they are. */
  settings?: Pick<SessionRow, "record" | "status" | "visibility" | "open_since">;
  entry: Tables["entries"];
  charge?: Tables["storage_charges"];
  also?: BlindWrite;
}

/**
 * A write that reads nothing, and so can go to SQLite's thread, or to PostgreSQL in one message. Its statements
 * may run as parts of one, so none may depend on another, and no two may change the same row.
 */
export interface BlindWrite {
  statements: (db: Db) => CompiledQuery[];
}

/**
 * The first statement is the guard: if it changes no row, the rest must be skipped. A new session gives its
 * insertion as that.
 */
export function statementsOf(db: Db, step: Step, guard = updateOf(db, step)): CompiledQuery[] {
  const { entry, charge, also } = step;
  const statements = [guard, insertEntry(db, entry), ...(also?.statements(db) ?? [])];
  return charge ? [...statements, addCharge(db, charge)] : statements;
}

function updateOf(db: Db, { session, settings }: Step): CompiledQuery {
  return settings ? updateAll(db, { ...session, ...settings }) : updateProgress(db, session);
}

type Progress = Step["session"];

const update = (db: Db, { id, revision, progress, deadline, updated_at }: Progress) =>
  db
    .updateTable("sessions")
    .set({ revision, progress, deadline, updated_at })
    .where("id", "=", id)
    .where("revision", "=", sql<number>`${revision} - 1`);

const updateProgress = prepared(update);

const updateAll = prepared((db, values: Progress & NonNullable<Step["settings"]>) => {
  const { record, status, visibility, open_since } = values;
  return update(db, values).set({ record, status, visibility, open_since });
});

const insertEntry = prepared((db, entry: Step["entry"]) => {
  const { session_id, revision, last_seq, events, audiences, patches, moves } = entry;
  const { key, action, answer } = entry;
  return db.insertInto("entries").values({
    session_id,
    revision,
    last_seq,
    events,
    audiences,
    patches,
    moves,
    key,
    action,
    answer,
  });
});

/** It does nothing for a player who has been deleted, as a host may have been. */
export const addCharge = prepared((db, charge: Tables["storage_charges"]) => ({
  compile: () =>
    sql`insert into storage_charges (player_id, session_id, bytes)
      select id, ${charge.session_id}, ${charge.bytes} from players where id = ${charge.player_id}
      on conflict (session_id, player_id)
      do update set bytes = storage_charges.bytes + excluded.bytes`.compile(db),
}));
