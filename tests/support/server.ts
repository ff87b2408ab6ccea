import { writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { readConfig } from "../../server/config.ts";
import { GAMES } from "../../server/games/registry.ts";
import { startServer } from "../../server/main.ts";
import { callerAt } from "./caller.ts";
import { freshFolder } from "./folders.ts";
import { counting } from "./games.ts";

const FILE = "guildhall.sqlite";
/** The first server's database as it started, which saves the later ones stocking their own. */
let stocked;

/** A real server on a free port and a fresh database, which lasts as long as the test. */
export async function openHall(settings = {}, games = [...GAMES, counting]) {
  const env = { PORT: "0", DATA_DIR: settings.DATA_DIR ?? freshFolder(), ...settings };
  if (stocked && !settings.DATA_DIR) writeFileSync(join(env.DATA_DIR, FILE), stocked);
  const logs = [];
  const log = pino({ level: "trace" }, { write: (line) => logs.push(line) });
  let server = await startServer(readConfig(env), { games, log });
  onTestFinished(() => server.stop());
  if (!settings.DATA_DIR) stocked ??= withDatabase(env.DATA_DIR, (db) => db.serialize());

  return {
    ...callerAt(server.url),
    dataDir: env.DATA_DIR,
    logs,
    stop: () => server.stop(),
    async restart(nextGames = games) {
      await server.stop();
      const config = readConfig({ ...env, PORT: String(server.port) });
      server = await startServer(config, { games: nextGames, log });
    },
    /** Every row of every table. */
    stored: () =>
      withDatabase(env.DATA_DIR, (db) => {
        const tables = db
          .prepare("select name from sqlite_master where type = 'table'")
          .pluck()
          .all();
        return Object.fromEntries(
          tables.map((name) => [name, db.prepare(`select * from ${name}`).all()]),
        );
      }),
  };
}

export function withDatabase(dataDir, use) {
  const db = new Database(join(dataDir, FILE));
  try {
    return use(db);
  } finally {
    db.close();
  }
}
