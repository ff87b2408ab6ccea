import { sql, type Kysely } from "kysely";

export const BOUNDED_STORAGE = [
  `create table storage_charges (
    player_id text not null references players (id) on delete cascade,
    session_id text not null references sessions (id) on delete cascade,
    bytes integer not null,
    primary key (session_id, player_id)
  )`,
  `create index storage_charges_by_player on storage_charges (player_id, bytes)`,
  `create index sessions_being_deleted on sessions (id) where game = ''`,
  `create index request_keys_by_time on request_keys (player_id, created_at)`,
  splitLongEntries,
];

const LONG_BYTES = 512 * 1024;
const PART_LENGTH = 128 * 1024;

/** The tables as they are at this migration, whatever later ones make of them. */
type Db = Kysely<{ entries: Entry; sessions: { id: string; revision: number; progress: string } }>;

interface Entry {
  session_id: string;
  revision: number;
  last_seq: number;
  events: string;
  audiences: string;
  patches: string | null;
  moves: string;
  key: string | null;
  action: string | null;
  answer: string | null;
}

/**
 * Release 0.1 could store tens of megabytes for one move, and an entry is read whole. Each such entry becomes
 * several revisions. No client sees a revision, so the story is the same.
 */
async function splitLongEntries(db: Db): Promise<void> {
  const long = await db
    .selectFrom("entries")
    .select(["session_id", "revision"])
    .where(sql<number>`octet_length(events)`, ">", LONG_BYTES)
    .orderBy("revision")
    .execute();

  const bySession = new Map<string, number[]>();
  for (const { session_id, revision } of long)
    bySession.set(session_id, [...(bySession.get(session_id) ?? []), revision]);
  for (const [id, revisions] of bySession) await splitInSession(db, id, revisions);
}

/** The new revisions are negative until all are written, so that none clashes with an old one. */
async function splitInSession(db: Db, id: string, long: number[]): Promise<void> {
  const entries = db.updateTable("entries").where("session_id", "=", id);
  let added = 0;

  for (const [index, revision] of long.entries()) {
    const entry = await db
      .deleteFrom("entries")
      .where((row) => row.and({ session_id: id, revision }))
      .returningAll()
      .executeTakeFirstOrThrow();
    const parts = partsOf(entry);
    for (const [place, part] of parts.entries()) {
      const row = { ...part, revision: -(revision + added + place) };
      await db.insertInto("entries").values(row).execute();
    }
    added += parts.length - 1;

    await entries
      .set({ revision: sql`-(revision + ${added})` })
      .where("revision", ">", revision)
      .where("revision", "<", long[index + 1] ?? Number.MAX_SAFE_INTEGER)
      .execute();
  }
  await entries
    .set({ revision: sql`-revision` })
    .where("revision", "<", 0)
    .execute();
  await addRevisions(db, id, added);
}

/** The last part has the moves and the key. The answer repeats every event, so a retry gets the present snapshot instead. */
function partsOf(entry: Entry): Entry[] {
  const groups: { seq: number }[][] = [];
  let length = Infinity;
  for (const event of JSON.parse(entry.events) as { seq: number }[]) {
    const more = JSON.stringify(event).length;
    if (length + more > PART_LENGTH) {
      groups.push([]);
      length = 0;
    }
    groups.at(-1)?.push(event);
    length += more;
  }

  const [audiences, patches] = [bySeq(entry.audiences), bySeq(entry.patches ?? "{}")];
  return groups.map((events, index) => ({
    ...entry,
    events: JSON.stringify(events),
    audiences: audiences(events),
    patches: entry.patches && patches(events),
    answer: null,
    ...(index < groups.length - 1 && {
      last_seq: events.at(-1)?.seq,
      moves: "[]",
      key: null,
      action: null,
    }),
  }));
}

/** Gives the way to take some events' share of a column that is keyed by `seq`. */
function bySeq(json: string): (events: { seq: number }[]) => string {
  const all = JSON.parse(json) as Record<number, unknown>;
  return (events) => JSON.stringify(Object.fromEntries(events.map(({ seq }) => [seq, all[seq]])));
}

async function addRevisions(db: Db, id: string, added: number): Promise<void> {
  const row = await db
    .selectFrom("sessions")
    .select(["revision", "progress"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  const revision = row.revision + added;
  const progress = JSON.stringify({ ...JSON.parse(row.progress), revision });
  await db.updateTable("sessions").set({ revision, progress }).where("id", "=", id).execute();
}
