import type { Viewer } from "../../../shared/engine/game.ts";
import type { Told } from "../../../shared/engine/table.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { EventPage } from "../../../shared/protocol/session.ts";
import type { Move, StoryEvent } from "../../../shared/protocol/story.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { Db, Tables } from "../../platform/database/schema.ts";
import type { Draft } from "../model/draft.ts";
import { eventsFor, type EventBatch } from "../model/event-batch.ts";
import type { Session } from "../model/session.ts";
import { entriesIn, revisionBefore, slicesOf, type Span } from "./entry-slices.ts";
import type { Receipt } from "./idempotency.ts";

const LATEST = 50;

type Entry = Tables["entries"];
type Audiences = Record<number, Viewer[]>;
type Patches = Record<number, Told["patches"]>;

/** One change, as a row of the log. */
export function entryOf(draft: Draft, batch: EventBatch, receipt: Receipt): Entry {
  const { session, moves } = draft;
  const audiences: Audiences = {};
  let patches: Patches | undefined;
  for (const told of batch.told) {
    if (told.audience) audiences[told.event.seq] = told.audience;
    if (told.patches) (patches ??= {})[told.event.seq] = told.patches;
  }

  return {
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
  };
}

/** What was told in a span of revisions. */
export async function toldWithin(db: Db, span: Span): Promise<Told[]> {
  const slices: Told[][] = [];
  for await (const slice of slicesOf(db, span))
    slices.push((await eventRows(db, slice)).flatMap(toldIn));
  return slices.flat();
}

/** A page of the events after `after` that this viewer may hear, oldest first. */
export async function eventsAfter(
  db: Db,
  session: Session,
  viewer: Viewer,
  { after, limit, last }: { after: number; limit: number; last?: number },
): Promise<EventPage> {
  return pageOf(storyOf(db, session, viewer, after, last), limit);
}

/** All that this viewer may hear after one event. Another server may have stored revisions beyond the session's. */
export async function* storyOf(
  db: Db,
  session: Session,
  viewer: Viewer,
  after = 0,
  last = session.revision,
): AsyncGenerator<StoryEvent> {
  const whole = wholeOf(session);
  let start = 0;
  if (after >= session.match.seq) start = session.revision;
  else if (after > 0) start = await revisionBefore(db, whole, after);
  for await (const slice of slicesOf(db, { ...whole, after: start, last })) {
    for (const row of await eventRows(db, slice))
      for (const event of heardIn(session, viewer, row)) if (event.seq > after) yield event;
  }
}

export async function latestEvents(
  db: Db,
  session: Session,
  viewer: Viewer,
): Promise<StoryEvent[]> {
  async function* newestFirst(): AsyncGenerator<StoryEvent> {
    const span = { ...wholeOf(session), after: session.revision - LATEST };
    for await (const slice of slicesOf(db, span, "desc")) {
      for (const row of (await eventRows(db, slice)).reverse())
        yield* heardIn(session, viewer, row).reverse();
    }
  }
  return (await pageOf(newestFirst(), LATEST)).events.reverse();
}

export async function* movesOf(db: Db, session: Session): AsyncGenerator<Move> {
  for await (const slice of slicesOf(db, wholeOf(session))) {
    const rows = await entriesIn(db, slice).select("moves").orderBy("revision").execute();
    for (const { moves } of rows) yield* JSON.parse(moves) as Move[];
  }
}

/** An event that is larger than a page has one to itself, so that a reader always gets on. */
async function pageOf(story: AsyncIterable<StoryEvent>, limit: number): Promise<EventPage> {
  const events: StoryEvent[] = [];
  let size = 0;
  for await (const event of story) {
    size += Buffer.byteLength(JSON.stringify(event));
    if (events.length === limit || (events.length > 0 && size > LIMITS.eventPageSize))
      return { events, more: true };
    events.push(event);
  }
  return { events, more: false };
}

const wholeOf = ({ id, revision }: Session): Span => ({ id, after: 0, last: revision });

const eventsIn = prepared((db, slice: Span) =>
  entriesIn(db, slice).select(["events", "audiences", "patches"]).orderBy("revision"),
);

const eventRows = async (db: Db, slice: Span): Promise<StoredEvents[]> =>
  (await db.executeQuery(eventsIn(db, slice))).rows;

export type StoredEvents = Pick<Entry, "events" | "audiences" | "patches">;

const heardIn = (session: Session, viewer: Viewer, row: StoredEvents): StoryEvent[] =>
  eventsFor(session, viewer, toldIn(row));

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
