// Long histories are copied in the database from short real ones, since playing them would take minutes.
import type { Connection } from "../../server/platform/store/sqlite/connection.ts";
import type { Tables } from "../../server/platform/database/schema.ts";

const ENTRIES_A_RUN = 10;

type Row = Record<string, unknown>;

/** Makes a new session whose story is this one's, told again and again. Gives its id. */
export function lengthen(db: Connection, id: string, entries: number): string {
  const story = rowsOf<Tables["entries"]>(db, "entries", id);
  const events = story.at(-1)?.last_seq ?? 0;
  const rounds = Math.ceil(entries / story.length);
  const copy = `${id}-long`;

  db.exec("begin immediate");
  copySession(db, id, copy, ["members", "session_documents"]);
  for (let round = 0; round < rounds; round++) {
    const shift = (seq: number | string) => Number(seq) + round * events;
    for (const entry of story) {
      insert(db, "entries", {
        ...entry,
        session_id: copy,
        revision: entry.revision + round * story.length,
        last_seq: shift(entry.last_seq),
        events: entry.events.replace(/(?<="seq":)\d+/g, (seq) => String(shift(seq))),
      });
    }
  }
  const [revision, seq] = [rounds * story.length, rounds * events];
  db.exec(`update sessions set revision = ${revision},
    progress = json_set(progress, '$.revision', ${revision}, '$.match.seq', ${seq}) where id = '${copy}'`);
  db.exec("commit");
  db.exec("pragma wal_checkpoint");
  return copy;
}

/** Gives a game's player this many such games in all, each with the start of its story. */
export function multiply(db: Connection, id: string, count: number): void {
  db.exec("begin immediate");
  db.prepare("delete from entries where session_id = ? and revision > ?").run([id, ENTRIES_A_RUN]);
  for (let copy = 1; copy < count; copy++)
    copySession(db, id, `${copy}-${id}`, ["members", "entries", "runs"]);
  // Real runs end at different times, which is what they are paged by.
  db.exec("update runs set ended_at = strftime('%Y-%m-%dT%H:%M:%fZ', 'now', -rowid || ' minutes')");
  db.exec("commit");
  db.exec("pragma wal_checkpoint");
}

function copySession(db: Connection, id: string, copy: string, tables: string[]): void {
  const [session] = db
    .prepare("select * from sessions where id = ?")
    .all([id]) as Tables["sessions"][];
  const record = session?.record.replaceAll(id, copy);
  insert(db, "sessions", { ...session, id: copy, code: copy, record });
  for (const table of tables)
    for (const row of rowsOf<Row>(db, table, id)) insert(db, table, { ...row, session_id: copy });
}

const rowsOf = <One>(db: Connection, table: string, id: string) =>
  db.prepare(`select * from ${table} where session_id = ?`).all([id]) as One[];

export function insert(db: Connection, table: string, row: Row): void {
  const names = Object.keys(row);
  const marks = names.map(() => "?").join();
  db.prepare(`insert into ${table} (${names.join()}) values (${marks})`).run(Object.values(row));
}
