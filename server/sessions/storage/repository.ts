import { prepared } from "../../platform/database/prepared.ts";
import type { Db } from "../../platform/database/schema.ts";
import { peopleIn, UNDER_WAY, type Session } from "../model/session.ts";

export async function loadSession(db: Db, id: string): Promise<Session | undefined> {
  const row = await db
    .selectFrom("sessions")
    .select(WHOLE)
    .where("id", "=", id)
    .where("game", "!=", "")
    .executeTakeFirst();
  return row && sessionIn(row);
}

const revisionOf = prepared((db, { id }: { id: string }) =>
  db.selectFrom("sessions").select("revision").where("id", "=", id),
);

export async function storedRevision(db: Db, id: string): Promise<number | undefined> {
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

/** False too for a session that has been deleted. */
export async function isUnderWay(db: Db, id: string): Promise<boolean> {
  const row = await db
    .selectFrom("sessions")
    .select("status")
    .where("id", "=", id)
    .executeTakeFirst();
  return row !== undefined && UNDER_WAY.includes(row.status);
}

export async function useUpInvite(db: Db, session_id: string, player_id: string): Promise<void> {
  await db
    .deleteFrom("invites")
    .where((where) => where.and({ session_id, player_id }))
    .execute();
}

/** Some of the sessions in which this player has a seat, in the order of their ids. */
export async function sessionIdsOf(
  db: Db,
  playerId: string,
  { after = "", limit }: { after?: string; limit: number },
): Promise<string[]> {
  const rows = await db
    .selectFrom("members")
    .select("session_id")
    .where("player_id", "=", playerId)
    .where("session_id", ">", after)
    .orderBy("session_id")
    .limit(limit)
    .execute();
  return rows.map(({ session_id }) => session_id);
}

/** The people still seated, less any whose account was deleted while the game was not loaded. */
export async function presentPlayers(db: Db, session: Session) {
  const people = peopleIn(session);
  const ids = ["", ...people.map(({ playerId }) => playerId)];
  const rows = await db.selectFrom("players").select("id").where("id", "in", ids).execute();
  return people.filter(({ playerId }) => rows.some(({ id }) => id === playerId));
}

/** The columns that `sessionIn` needs. */
export const WHOLE = ["record", "progress"] as const;

/** What every move changes. It is stored apart, so that most moves need write nothing else. */
interface Progress extends Pick<Session, "revision" | "match" | "toldBy" | "prepaid"> {
  askedAt: number[];
  /** Without this field, as release 0.1 stored it, the deadline is in the record. */
  deadline?: string | null;
}

export function sessionIn(row: { record: string; progress: string }): Session {
  const { askedAt, deadline, ...progress } = JSON.parse(row.progress) as Progress;
  const session = Object.assign(JSON.parse(row.record) as Session, progress);
  if (deadline !== undefined) session.deadline = deadline ?? undefined;
  for (const [seat, occupant] of session.seats.entries()) occupant.askedAt = askedAt[seat] ?? 0;
  return session;
}

export function progressOf(session: Session): string {
  const { revision, match, toldBy, prepaid, deadline = null } = session;
  const askedAt = session.seats.map((occupant) => occupant.askedAt);
  return JSON.stringify({ revision, match, toldBy, prepaid, deadline, askedAt } satisfies Progress);
}

export function recordOf(session: Session): string {
  return JSON.stringify({
    ...session,
    revision: undefined,
    match: undefined,
    toldBy: undefined,
    prepaid: undefined,
    deadline: undefined,
  });
}

/** Parts of a session are replaced and never edited, so one that is the same object has not changed. */
export function hasOnlyProgressed(before: Session, after: Session): boolean {
  return (
    sameBut(before, after, ["revision", "match", "toldBy", "prepaid", "deadline", "seats"]) &&
    before.seats.length === after.seats.length &&
    after.seats.every((occupant, seat) => sameBut(before.seats[seat], occupant, ["askedAt"]))
  );
}

function sameBut<Part>(before: Part | undefined, after: Part, free: (keyof Part)[]): boolean {
  for (const key in after) if (after[key] !== before?.[key] && !free.includes(key)) return false;
  for (const key in before) if (!(key in (after as object))) return false;
  return true;
}
