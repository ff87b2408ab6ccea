import { prepared } from "../../platform/database/prepared.ts";
import type { Db } from "../../platform/database/schema.ts";
import type { Session } from "../model/session.ts";

export async function loadSession(db: Db, id: string): Promise<Session | undefined> {
  const row = await db.selectFrom("sessions").select(WHOLE).where("id", "=", id).executeTakeFirst();
  return row && sessionIn(row);
}

const revisionOf = prepared((db, { id }: { id: string }) =>
  db.selectFrom("sessions").select("revision").where("id", "=", id),
);

/** The stored revision. */
export async function stampOf(db: Db, id: string): Promise<number | undefined> {
  return (await db.executeQuery(revisionOf(db, { id }))).rows[0]?.revision;
}

export async function sessionWithCode(db: Db, code: string): Promise<string | undefined> {
  const row = await db
    .selectFrom("sessions")
    .select("id")
    .where("code", "=", code)
    .executeTakeFirst();
  return row?.id;
}

/** The columns that `sessionIn` needs. */
export const WHOLE = ["record", "progress"] as const;

/** What every move changes. It is stored apart, so that most moves need write nothing else. */
interface Progress extends Pick<Session, "revision" | "match"> {
  askedAt: number[];
}

export function sessionIn(row: { record: string; progress: string }): Session {
  const { askedAt, revision, match } = JSON.parse(row.progress) as Progress;
  const session = Object.assign(JSON.parse(row.record) as Session, { revision, match });
  for (const [seat, sitter] of session.seats.entries()) sitter.askedAt = askedAt[seat] ?? 0;
  return session;
}

export function progressOf({ revision, match, seats }: Session): string {
  const askedAt = seats.map((sitter) => sitter.askedAt);
  return JSON.stringify({ revision, match, askedAt } satisfies Progress);
}

export function recordOf(session: Session): string {
  return JSON.stringify({ ...session, revision: undefined, match: undefined });
}

/** Parts of a session are replaced and never edited, so one that is the same object has not changed. */
export function hasOnlyProgressed(before: Session, after: Session): boolean {
  return (
    sameBut(before, after, ["revision", "match", "seats"]) &&
    before.seats.length === after.seats.length &&
    after.seats.every((sitter, seat) => sameBut(before.seats[seat], sitter, ["askedAt"]))
  );
}

function sameBut<Part>(before: Part | undefined, after: Part, free: (keyof Part)[]): boolean {
  for (const key in after) if (after[key] !== before?.[key] && !free.includes(key)) return false;
  for (const key in before) if (!(key in (after as object))) return false;
  return true;
}
