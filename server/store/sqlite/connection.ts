import Database from "better-sqlite3";

/** 40 MB of log. A busy page is written to it many times, and copied back to the file once. */
const CHECKPOINT_PAGES = 10_000;
const LOCK_PATIENCE_MS = 2000;
const MOST_STATEMENTS = 500;

export function connect(file: string): Database.Database {
  return new Database(file, { timeout: LOCK_PATIENCE_MS });
}

export function makeDurable(database: Database.Database): void {
  database.pragma("journal_mode = WAL");
  // FULL waits for the disk at each commit, so an answered move also survives a power cut.
  database.pragma("synchronous = FULL");
  database.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
}

/** A `prepare` that compiles each statement once. */
export function keepingStatements(database: Database.Database) {
  const statements = new Map<string, Database.Statement>();

  return (text: string): Database.Statement => {
    const kept = statements.get(text);
    if (kept) return kept;

    if (statements.size >= MOST_STATEMENTS) statements.clear();
    const statement = database.prepare(text);
    statements.set(text, statement);
    return statement;
  };
}
