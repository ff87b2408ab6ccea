import { join, resolve } from "node:path";
import { Kysely } from "kysely";
import { messageOf, StartError } from "../../start-error.ts";
import type { Engine } from "../../database/engine.ts";
import { migrate } from "../../database/migrate.ts";
import type { Db, Tables } from "../../database/schema.ts";
import { Connection } from "./connection.ts";
import { dialectFor } from "./dialect.ts";
import { prepareFolder } from "./folder.ts";
import { createNotices } from "./notices.ts";
import { createWriter } from "./writer.ts";

export const DATABASE_FILE = "guildhall.sqlite";

/** Opens the database in `dataDir`, making the folder, the file and the tables as needed. */
export async function openSqlite(dataDir: string): Promise<Engine> {
  const folder = resolve(dataDir);
  const file = join(folder, DATABASE_FILE);
  prepareFolder(folder, file);

  let database: Connection | undefined;
  try {
    database = new Connection(file);
    const db = new Kysely<Tables>({ dialect: dialectFor(database) });
    const migrated = await migrate(db, file);
    database.makeDurable({ onEventLoop: true });
    return engineOf(db, file, migrated);
  } catch (error) {
    database?.close();
    if (error instanceof StartError) throw error;
    throw new StartError(`The database ${file} in DATA_DIR cannot be opened: ${messageOf(error)}.`);
  }
}

function engineOf(db: Db, file: string, migrated: string[]): Engine {
  const writer = createWriter(file);
  const notices = createNotices(db);

  return {
    db,
    shared: false,
    migrated,
    adapt: (statement) => statement,
    commitGuarded: (guarded) => writer.commit(guarded, notices.announcement),
    // Writers already take turns here.
    exclude: () => Promise.resolve(),
    async announce(transaction, news) {
      if (news.length > 0) await transaction.executeQuery(notices.announcement);
    },
    listen: notices.listen,
    async close() {
      notices.stop();
      await writer.close();
      await db.destroy();
    },
  };
}
