import type { Db } from "./schema.ts";
import type { GuardedWrite } from "./guarded-write.ts";

/** What another process may have changed: a session, a player's tokens, or anything at all. */
export type Notice = `session ${string}` | `player ${string}` | "anything";

/** All that differs between SQLite and PostgreSQL. The queries do not. */
export interface Engine {
  db: Db;
  /** Other servers write here as a matter of course, so a copy in memory must be checked before use. */
  shared: boolean;
  /** The names of the migrations that opening it ran. */
  migrated: string[];
  /** Words a migration's statement for this database. */
  adapt: (statement: string) => string;
  /** Runs the writes and announces the notices in one transaction. Returns, for each write, whether its guard passed. */
  commitGuarded(writes: GuardedWrite[], notices: Notice[]): Promise<boolean[]>;
  /** Makes this transaction wait for every other that called this. */
  exclude(transaction: Db): Promise<void>;
  /** Tells the other processes, if and when this transaction commits. */
  announce(transaction: Db, notices: Notice[]): Promise<void>;
  listen(hear: (notice: Notice) => void): void;
  close(): Promise<void>;
}

/** A batch was rolled back because of the write at this index in it. */
export class FailedWrite extends Error {
  readonly index: number;

  constructor(index: number, cause: unknown) {
    super("A write failed.", { cause });
    this.index = index;
  }
}
