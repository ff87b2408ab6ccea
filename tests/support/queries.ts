import { join } from "node:path";
import pg from "pg";
import { Connection } from "../../server/platform/store/sqlite/connection.ts";

export function withDatabase(dataDir, use) {
  const db = new Connection(join(dataDir, "guildhall.sqlite"));
  try {
    return use(db);
  } finally {
    db.close();
  }
}

/** Runs statements on either store, behind the server's back, and gives the rows of each. */
export async function queryAt({ DATA_DIR, DATABASE_URL }, ...texts) {
  if (!DATABASE_URL) {
    const rowsOf = (statement) => statement.all([]).map((row) => ({ ...row }));
    return withDatabase(DATA_DIR, (db) => texts.map((text) => rowsOf(db.prepare(text))));
  }
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const client = new pg.Client({ connectionString: DATABASE_URL, types });
  await client.connect();
  try {
    const answers = [];
    for (const text of texts) answers.push((await client.query(text)).rows);
    return answers;
  } finally {
    await client.end();
  }
}
