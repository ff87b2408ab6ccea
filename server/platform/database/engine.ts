import type { Db } from "./schema.ts";
import type { Step } from "./step.ts";

/** What another process may have changed: a session, a player's tokens, or anything at all. */
export type Notice = `session ${string}` | `player ${string}` | "anything";

export interface WriteOptions {
  /** For the other processes. */
  notice?: Notice | Notice[];
  /**
   * The write holds these players until it ends, and changes any other row that is not its own in a single
   * statement. It then never has to start over for another server's sake. Without this, it is serializable.
   */
  players?: string[];
}

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  db: Db;
  /** This process's name among those that share the database. */
  server: string;
  /** Other servers write here as a matter of course, so a copy in memory must be checked before use. */
  shared: boolean;
  /** The names of the migrations that opening it ran. */
  migrated: string[];
  /** Words a migration's statement for this database. */
  adapt: (statement: string) => string;
  /** Runs a change in a transaction, perhaps more than once, and resolves when it is on disk. */
  write<Done>(change: (db: Db) => Promise<Done>, options: WriteOptions): Promise<Done>;
  /** Returns false, and stores nothing, unless the session is at the revision before the step's. */
  writeStep(step: Step): Promise<boolean>;
  /** Makes this transaction wait for every other that called this. It is for changing the tables themselves. */
  exclude(transaction: Db): Promise<void>;
  /** Tells the other processes, if and when this transaction commits. */
  announce(transaction: Db, notices: Notice[]): Promise<void>;
  listen(hear: (notice: Notice) => void): void;
  /** From now on no query waits for long. Until then, a migration or a backup takes as long as it needs. */
  limitWaits?(): void;
  close(): Promise<void>;
}

export const noticesOf = ({ notice = [] }: WriteOptions): Notice[] => [notice].flat();
