// Players' reports of names and lines of chat. A report waits until an admin closes it.
import type { OpenReport, OpenReports } from "../../shared/protocol/admin.ts";
import type { SessionReport } from "../../shared/protocol/report.ts";
import type { Paging } from "../../shared/protocol/requests.ts";
import type { Db, Tables } from "../platform/database/schema.ts";
import { Problem } from "../platform/problem.ts";
import { hashOfDocument } from "../platform/store/documents.ts";
import { findPlayer, readProfile, type Player } from "../players/repository.ts";
import { viewerOf } from "../sessions/model/access.ts";
import { eventsFor } from "../sessions/model/event-batch.ts";
import { speakerOf } from "../sessions/model/speakers.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { findLine } from "../sessions/storage/chat-log.ts";
import { readManaged } from "./player-list.ts";
import { writeAsAdmin, type Admin } from "./record.ts";

type Row = Tables["player_reports"];
type Subject = Pick<Row, "player_id" | "text"> &
  Partial<Pick<Row, "session_id" | "seq" | "seated">>;

const MAX_WAITING_EACH = 50;
const REPORTERS_SHOWN = 10;

export async function reportPlayer(
  services: Services,
  reporter: Player,
  id: string,
  reason: string,
): Promise<void> {
  const { name } = await services.store.read((db) => readProfile(db, id));
  await saveReport(services, reporter, { player_id: id, text: name }, reason);
}

/** Anyone may report what they can see of a session. */
export async function reportInSession(
  services: Services,
  reporter: Player,
  id: string,
  { seq, seat = -1, name, reason = "" }: SessionReport,
): Promise<void> {
  const session = await services.live.visit(id, reporter, (live) => live.session);
  const viewer = viewerOf(session, reporter);

  if (seq === undefined) {
    const occupant = session.seats[seat];
    if (!occupant?.playerId || (name ?? occupant.name) !== occupant.name)
      throw new Problem(404, "unknown_seat", `That player is not in seat ${seat}.`);
    const subject = { player_id: occupant.playerId, text: occupant.name };
    return saveReport(services, reporter, subject, reason);
  }

  const line = await services.store.read((db) => findLine(db, id, seq));
  const [heard] = eventsFor(session, viewer, line ? [line] : []);
  if (!line || !heard || heard.removed) throw unknownLine();
  const subject = {
    player_id: speakerOf(session, line.event) ?? null,
    text: heard.text,
    session_id: id,
    seq,
    seated: Number(viewer !== "spectator"),
  };
  return saveReport(services, reporter, subject, reason);
}

export const unknownLine = (): Problem =>
  new Problem(404, "unknown_line", "There is no such line of chat, or it has been removed.");

/** A second report of the same thing replaces the first. */
async function saveReport(
  { store, log }: Services,
  { id: reporter_id }: Player,
  about: Subject,
  reason: string,
): Promise<void> {
  const { player_id, text, session_id, seq, seated = 0 } = about;
  const subject = hashOfDocument(JSON.stringify(seq ? [session_id, seq] : [player_id, text])).slice(
    0,
    20,
  );

  await store.write(async (db) => {
    const waiting = await db
      .selectFrom("player_reports")
      .select("subject")
      .where("reporter_id", "=", reporter_id)
      .where("subject", "!=", subject)
      .execute();
    if (waiting.length >= MAX_WAITING_EACH) {
      const detail = `${MAX_WAITING_EACH} of your reports are waiting. An admin must look at those first.`;
      throw new Problem(409, "too_many_reports", detail);
    }
    const author = player_id && (await findPlayer(db, player_id))?.id;
    const created_at = new Date().toISOString();
    await db
      .insertInto("player_reports")
      .values({ ...about, subject, reporter_id, player_id: author, seated, reason, created_at })
      .onConflict((known) => known.columns(["subject", "reporter_id"]).doUpdateSet({ reason }))
      .execute();
  });
  log.info({ player: reporter_id, about: player_id, kind: seq ? "chat" : "name" }, "report made");
}

/** Whether somebody with a seat in this session has reported a line of it. */
export async function isReportedByItsPlayer(db: Db, sessionId: string): Promise<boolean> {
  const row = await db
    .selectFrom("player_reports")
    .select("subject")
    .where("session_id", "=", sessionId)
    .where("seated", "=", 1)
    .limit(1)
    .executeTakeFirst();
  return row !== undefined;
}

/** Each thing once, however many have reported it, the oldest first. */
export async function listReports(db: Db, { offset, limit }: Paging): Promise<OpenReports> {
  const subjects = await db
    .selectFrom("player_reports")
    .select(({ fn }) => ["subject", fn.countAll().as("count"), fn.min("created_at").as("at")])
    .groupBy("subject")
    .orderBy("at")
    .orderBy("subject")
    .offset(offset)
    .limit(limit + 1)
    .execute();

  const reports = [];
  for (const { subject, count } of subjects.slice(0, limit))
    reports.push(...(await readReport(db, subject, Number(count))));
  return { reports, more: subjects.length > limit };
}

async function readReport(db: Db, id: string, count: number): Promise<OpenReport[]> {
  const rows = await db
    .selectFrom("player_reports")
    .innerJoin("players", "players.id", "player_reports.reporter_id")
    .selectAll("player_reports")
    .select("name")
    .where("subject", "=", id)
    .orderBy("player_reports.created_at")
    .limit(REPORTERS_SHOWN)
    .execute();
  if (!rows[0]) return [];

  const { player_id, session_id: session, seq, text, created_at: at } = rows[0];
  const by = rows.map(({ name, reason }) => ({ name, reason }));
  const player = player_id ? await readManaged(db, player_id) : undefined;
  if (!session || !seq) return [{ id, kind: "name", text, player, count, by, at }];

  const removed = (await findLine(db, session, seq))?.event.removed ?? false;
  return [{ id, kind: "chat", text, player, session, seq, removed, count, by, at }];
}

/** Returns whether it was still open. */
export async function closeReport(services: Services, admin: Admin, id: string): Promise<boolean> {
  const acts = await writeAsAdmin(services, admin, async (db) => {
    const [report] = await db
      .deleteFrom("player_reports")
      .where("subject", "=", id)
      .returning(["player_id", "seq"])
      .execute();
    if (!report) return [];

    const player = report.player_id ? await findPlayer(db, report.player_id) : undefined;
    const what = report.seq ? "a line of chat" : "the name";
    const text = `Closed a report of ${what}${player ? ` of ${player.name}` : ""}.`;
    return [{ action: "close_report", target: player?.id, text }];
  });
  return acts.length > 0;
}
