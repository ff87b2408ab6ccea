// What other servers have stored, asked for many sessions at once. Only PostgreSQL has other servers.
import { sql } from "kysely";
import type { Db } from "../../platform/database/schema.ts";
import type { StoredEvents } from "./event-log.ts";

/** A session as this server knows it. */
export interface Known {
  id: string;
  revision: number;
}

export interface News {
  revision: number;
  /** The ids of its players who are connected to other servers. */
  elsewhere: string[];
  /** Null if it has not changed. */
  record: string | null;
  progress: string | null;
  /** One for each revision since, unless they are too many. */
  entries: (StoredEvents & { key: string | null })[];
}

const MAX_ENTRIES = 8;
/** It joins an entry's columns, and the entries. JSON escapes it, so it is in none of them. */
const SEPARATOR = "\x1f";
const ENTRY_COLUMNS = 4;

const presenceOf = (server: string) => sql`
  from presence where session_id = known.id and player_id <> ''
  and server <> ${server} and until > ${new Date().toISOString()}`;

/** Gives an answer for each, in order. A session that has been deleted has none. */
export async function readNews(
  db: Db,
  server: string,
  known: Known[],
): Promise<(News | undefined)[]> {
  const [ids, revisions] = [known.map(({ id }) => id), known.map(({ revision }) => revision)];
  const { rows } = await sql<Omit<News, "entries"> & { place: number; entries: string | null }>`
    select place, stored.*, array(select player_id ${presenceOf(server)} order by player_id) as elsewhere
    from unnest(${ids}::text[], ${revisions}::bigint[]) with ordinality as known (id, revision, place),
    lateral (
      select revision,
        case when revision <> known.revision then record end as record,
        case when revision <> known.revision then progress end as progress,
        case when revision - known.revision between 1 and ${MAX_ENTRIES} then (
          select string_agg(
            concat(events, chr(31), audiences, chr(31), patches, chr(31), key), chr(31) order by revision
          )
          from entries where session_id = known.id and revision > known.revision
        ) end as entries
      from sessions where id = known.id and game <> '' limit 1
    ) as stored`.execute(db);

  const news: (News | undefined)[] = known.map(() => undefined);
  for (const row of rows) news[row.place - 1] = { ...row, entries: entriesIn(row.entries) };
  return news;
}

function entriesIn(text: string | null): News["entries"] {
  const columns = text?.split(SEPARATOR) ?? [];
  const entries = [];
  while (columns.length > 0) {
    const [events = "", audiences = "", patches, key] = columns.splice(0, ENTRY_COLUMNS);
    entries.push({ events, audiences, patches: patches || null, key: key || null });
  }
  return entries;
}

/** The ids of those whose revision, or number of players on other servers, is not as it is known here. */
export async function findChanged(
  db: Db,
  server: string,
  known: (Known & { elsewhere: number })[],
): Promise<string[]> {
  const column = (name: "id" | "revision" | "elsewhere") => known.map((one) => one[name]);
  const { rows } = await sql<{ id: string }>`
    select id
    from unnest(${column("id")}::text[], ${column("revision")}::bigint[], ${column("elsewhere")}::bigint[])
      as known (id, revision, elsewhere)
    where revision is distinct from (select revision from sessions where id = known.id)
    or elsewhere <> (select count(*) ${presenceOf(server)})`.execute(db);
  return rows.map(({ id }) => id);
}
