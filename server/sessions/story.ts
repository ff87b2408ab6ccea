import type { Viewer } from "../../shared/engine/game.ts";
import { heardBy, type Told } from "../../shared/engine/table.ts";
import type { EventPage } from "../../shared/protocol/session.ts";
import type { Move, StoryEvent } from "../../shared/protocol/story.ts";
import { prepared } from "../store/prepared.ts";
import type { Db, Tables } from "../store/schema.ts";
import type { Draft } from "./draft.ts";

/** A session as far as one revision. Another server may already have stored more. */
type Edition = { id: string; revision: number };

const ENTRIES_PER_READ = 200;
const LATEST = 50;

const insertEntry = prepared(
  (db, { session_id, revision, last_seq, told, moves }: Tables["entries"]) =>
    db.insertInto("entries").values({ session_id, revision, last_seq, told, moves }),
);

export function appendEntry(db: Db, { session, told, moves }: Draft): Promise<unknown> {
  return insertEntry(db, {
    session_id: session.id,
    revision: session.revision,
    last_seq: session.match.seq,
    told: JSON.stringify(told),
    moves: JSON.stringify(moves),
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
  session: Edition,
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
      events.push(...heardBy(viewer, toldIn(row)).filter(({ seq }) => seq > after));
      revision = row.revision;
    }
    if (rows.length < ENTRIES_PER_READ) break;
  }
  return { events: events.slice(0, limit), more: events.length > limit };
}

export async function latestEvents(
  db: Db,
  session: Edition,
  viewer: Viewer,
): Promise<StoryEvent[]> {
  const rows = await entriesOf(db, session).orderBy("revision", "desc").limit(LATEST).execute();
  return heardBy(viewer, rows.reverse().flatMap(toldIn)).slice(-LATEST);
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

function entriesOf(db: Db, { id, revision }: Edition) {
  return db
    .selectFrom("entries")
    .select(["revision", "told"])
    .where("session_id", "=", id)
    .where("revision", "<=", revision);
}

const toldIn = (row: { told: string }): Told[] => JSON.parse(row.told) as Told[];
