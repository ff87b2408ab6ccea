import { sql } from "kysely";
import { prepared } from "../../platform/database/prepared.ts";
import type { Db } from "../../platform/database/schema.ts";
import { giveWay } from "../../platform/pacing.ts";

/** Some of one session's entries: those after one revision, up to and including another. */
export interface Span {
  id: string;
  after: number;
  last: number;
}

const SLICE = { entries: 200, bytes: 128 * 1024 };
/** How many revisions one query looks at, in the search for an event. */
const PROBES = 32;

/** Both databases give a text's length without reading it. */
export const ENTRY_SIZE = sql<number>`octet_length(events) + octet_length(moves)
  + coalesce(octet_length(patches), 0) + coalesce(octet_length(answer), 0)`.as("size");

const sizesIn = (order: "asc" | "desc") =>
  prepared((db, span: Span) =>
    entriesIn(db, span)
      .select(["revision", ENTRY_SIZE])
      .orderBy("revision", order)
      .limit(SLICE.entries),
  );
const SIZES = { asc: sizesIn("asc"), desc: sizesIn("desc") };

/** Cuts a span into ones that are quick to read. It gives way before all but a small first one. */
export async function* slicesOf(
  db: Db,
  span: Span,
  order: "asc" | "desc" = "asc",
): AsyncGenerator<Span> {
  for (let rest = span; rest.after < rest.last;) {
    const { rows: sizes } = await db.executeQuery(SIZES[order](db, rest));

    const isEnd = sizes.length < SLICE.entries;
    while (sizes.length > 0) {
      const taken = sizes.splice(0, countWithin(sizes, SLICE.bytes));
      const revisions = taken.map(({ revision }) => revision);
      const slice = { ...span, after: Math.min(...revisions) - 1, last: Math.max(...revisions) };
      if (rest !== span || sizes.length > 0) await giveWay();
      yield slice;
      rest = order === "asc" ? { ...rest, after: slice.last } : { ...rest, last: slice.after };
    }
    if (isEnd) return;
  }
}

export const entriesIn = (db: Db, { id, after, last }: Span) =>
  db
    .selectFrom("entries")
    .where("session_id", "=", id)
    .where("revision", ">", after)
    .where("revision", "<=", last);

/** How many of the first rows fit in so many bytes. The very first is taken whatever its size. */
export function countWithin(rows: { size: number }[], bytes: number): number {
  let total = 0;
  const over = rows.findIndex(({ size }) => (total += size) > bytes);
  return over < 0 ? rows.length : Math.max(1, over);
}

/**
 * The last revision that has no event after `seq`. An index on `last_seq` would slow every move, but it only
 * grows with the revision, so a few looks along the primary key find it.
 */
export async function revisionBefore(db: Db, span: Span, seq: number): Promise<number> {
  let { after, last } = span;
  while (after < last) {
    const step = Math.ceil((last - after) / PROBES);
    const probes = [];
    for (let revision = last; revision > after; revision -= step) probes.push(revision);

    const rows = await db
      .selectFrom("entries")
      .select("revision")
      .where("session_id", "=", span.id)
      .where("revision", "in", probes)
      .where("last_seq", "<=", seq)
      .execute();
    after = Math.max(after, ...rows.map(({ revision }) => revision));
    last = Math.min(last + 1, ...probes.filter((revision) => revision > after)) - 1;
  }
  return after;
}
