import {
  DatabaseSync,
  type DatabaseSyncInstance,
  type StatementSyncInstance,
} from "@photostructure/sqlite";
import type { SqliteStatement } from "kysely";

/** The log is copied back to the file at this many pages of 4 KB. Every write waits meanwhile, so it is kept short. */
const CHECKPOINT_PAGES = { writer: 2000, eventLoop: 20_000 };
const CACHE_KIB = 4000;
export const LOCK_TIMEOUT_MS = 2000;
const MAX_CACHED_STATEMENTS = 500;

/** One connection to a SQLite file. This is the only code that knows the driver. */
export class Connection {
  readonly #database: DatabaseSyncInstance;
  readonly #statements = new Map<string, SqliteStatement>();
  #writesLog = false;

  constructor(file: string, { readOnly = false } = {}) {
    this.#database = new DatabaseSync(file, { readOnly, timeout: LOCK_TIMEOUT_MS });
  }

  get inTransaction(): boolean {
    return this.#database.isTransaction;
  }

  /** Compiles each statement once. */
  prepare(sql: string): SqliteStatement {
    const cached = this.#statements.get(sql);
    if (cached) return cached;

    if (this.#statements.size >= MAX_CACHED_STATEMENTS) this.#statements.clear();
    const statement = forKysely(this.#database.prepare(sql));
    this.#statements.set(sql, statement);
    return statement;
  }

  exec(sql: string): void {
    this.#database.exec(sql);
  }

  /** Whoever's commit fills the log waits while it is copied, so the event loop leaves that to the writer's thread if it can. */
  makeDurable({ onEventLoop = false } = {}): void {
    this.exec("pragma journal_mode = WAL");
    this.#writesLog = true;
    // FULL waits for the disk at each commit. The event loop must not, and has the log synced for it afterwards.
    this.exec(`pragma synchronous = ${onEventLoop ? "NORMAL" : "FULL"}`);
    this.exec(
      `pragma wal_autocheckpoint = ${CHECKPOINT_PAGES[onEventLoop ? "eventLoop" : "writer"]}`,
    );
    this.exec(`pragma cache_size = -${CACHE_KIB}`);
  }

  /** Meanwhile, a lock that another process holds is an error at once. */
  async withoutWaiting<Done>(work: () => Promise<Done>): Promise<Done> {
    this.exec("pragma busy_timeout = 0");
    try {
      return await work();
    } finally {
      this.exec(`pragma busy_timeout = ${LOCK_TIMEOUT_MS}`);
    }
  }

  close(): void {
    if (!this.#database.isOpen) return;
    try {
      // The driver keeps the file open until its statements are collected, so SQLite would not
      // copy the log back by itself, and a copy of the file alone would lack the latest commits.
      if (this.#writesLog) this.exec("pragma wal_checkpoint");
    } finally {
      this.#database.close();
    }
  }
}

function forKysely(statement: StatementSyncInstance): SqliteStatement {
  return {
    reader: statement.columns().length > 0,
    run: (values) => statement.run(...values.map(toStored)),
    all: (values) => statement.all(...values.map(toStored)).map(fromStored),
    *iterate(values) {
      const rows: Iterable<Record<string, unknown>> = statement.iterate(...values.map(toStored));
      for (const row of rows) yield fromStored(row);
    },
  };
}

/** The driver cuts text short at a NUL, so text that holds one is stored as bytes. */
const toStored = (value: unknown): unknown =>
  typeof value === "string" && value.includes("\0") ? Buffer.from(value) : value;

function fromStored(row: Record<string, unknown>): Record<string, unknown> {
  for (const name in row) {
    const value = row[name];
    if (value instanceof Uint8Array) row[name] = Buffer.from(value).toString();
  }
  return row;
}
