import {
  CompiledQuery,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
} from "kysely";
import type { Connection } from "./connection.ts";

export function dialectFor(database: Connection): Dialect {
  const dialect = new SqliteDialect({ database });
  dialect.createDriver = () => new LockFirstDriver({ database });
  dialect.createAdapter = () => new TransactionalAdapter();
  return dialect;
}

/** Takes the write lock at the start, so that it waits for another process and does not fail. */
class LockFirstDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

/** SQLite can roll back a half-made table, though kysely assumes not. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}
