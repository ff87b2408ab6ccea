import type { Viewer } from "../../../shared/engine/game.ts";
import type { Told } from "../../../shared/engine/table.ts";
import type { EventPage } from "../../../shared/protocol/session.ts";
import type { Move, StoryEvent } from "../../../shared/protocol/story.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { Db, Tables } from "../../platform/database/schema.ts";
import type { Statement } from "../../platform/database/guarded-write.ts";
import type { Draft } from "../model/draft.ts";
import { eventsFor, type EventBatch } from "../model/event-batch.ts";
import type { Session } from "../model/session.ts";
import type { Receipt } from "./idempotency.ts";

/** A session as far as one revision. Another server may already have stored more. */
type AsOf = { id: string; revision: number };

const ENTRIES_PER_READ = 200;
const LATEST = 50;

type Entry = Tables["entries"];
type Audiences = Record<number, Viewer[]>;
type Patches = Record<number, Told["patches"]>;

const insertEntry = prepared((db, entry: Entry) => {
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

/** The statement that adds one change to the log. */
export function entryOf(db: Db, draft: Draft, batch: EventBatch, receipt: Receipt): Statement {
  const { session, moves } = draft;
  const audiences: Audiences = {};
  let patches: Patches | undefined;
  for (const told of batch.told) {
    if (told.audience) audiences[told.event.seq] = told.audience;
    if (told.patches) (patches ??= {})[told.event.seq] = told.patches;
  }

  return insertEntry(db, {
    session_id: session.id,
    revision: session.revision,
    last_seq: session.match.seq,
    events: batch.json,
    audiences: JSON.stringify(audiences),
    patches: patches ? JSON.stringify(patches) : null,
    moves: JSON.stringify(moves),
    key: receipt.key,
    action: receipt.action,
    answer: receipt.answer,
  });
}

/** What was told after one revision, up to and including another. */
export async function toldBetween(
  db: Db,
  id: string,
  after: number,
  last: number,
): Promise<Told[]> {
  const rows = await entriesOf(db, { id, revision: last })
    .where("revision", ">", after)
    .orderBy("revision")
    .execute();
  return rows.flatMap(toldIn);
}

/** Up to `limit` of the events after `after` that this viewer may hear, oldest first. */
export async function eventsAfter(
  db: Db,
  session: Session,
  viewer: Viewer,
  { after, limit }: { after: number; limit: number },
): Promise<EventPage> {
  const events: StoryEvent[] = [];
  let revision = -1;

  while (events.length <= limit) {
    const rows = await entriesOf(db, session)
      .where("last_seq", ">", after)
      .where("revision", ">", revision)
      .orderBy("revision")
      .limit(ENTRIES_PER_READ)
      .execute();
    for (const row of rows) {
      events.push(...heardIn(session, viewer, [row]).filter(({ seq }) => seq > after));
      revision = row.revision;
    }
    if (rows.length < ENTRIES_PER_READ) break;
  }
  return { events: events.slice(0, limit), more: events.length > limit };
}

export async function latestEvents(
  db: Db,
  session: Session,
  viewer: Viewer,
): Promise<StoryEvent[]> {
  const rows = await entriesOf(db, session).orderBy("revision", "desc").limit(LATEST).execute();
  return heardIn(session, viewer, rows.reverse()).slice(-LATEST);
}

export async function movesOf(db: Db, id: string): Promise<Move[]> {
  const rows = await db
    .selectFrom("entries")
    .select("moves")
    .where("session_id", "=", id)
    .orderBy("revision")
    .execute();
  return rows.flatMap(({ moves }) => JSON.parse(moves) as Move[]);
}

function entriesOf(db: Db, { id, revision }: AsOf) {
  return db
    .selectFrom("entries")
    .select(["revision", "events", "audiences", "patches"])
    .where("session_id", "=", id)
    .where("revision", "<=", revision);
}

type StoredEvents = Pick<Entry, "events" | "audiences" | "patches">;

const heardIn = (session: Session, viewer: Viewer, rows: StoredEvents[]): StoryEvent[] =>
  eventsFor(session, viewer, rows.flatMap(toldIn));

export function toldIn(row: StoredEvents): Told[] {
  const audiences = JSON.parse(row.audiences) as Audiences;
  const patches = JSON.parse(row.patches ?? "{}") as Patches;
  const events = JSON.parse(row.events) as StoryEvent[];
  return events.map((event) => ({
    event,
    audience: audiences[event.seq],
    patches: patches[event.seq],
  }));
}
