import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { inject, onTestFinished, vi } from "vitest";
import { builtInGames } from "../../server/games/registry.ts";
import { startServer } from "../../server/start.ts";
import { LASTING_TABLES as tables } from "../../server/platform/database/migrate.ts";
import { callerAt } from "./caller.ts";
import { freshFolder } from "./folders.ts";
import { FIXTURE_GAMES } from "./games.ts";
import { queryAt, withDatabase } from "./queries.ts";

export { withDatabase };

export const GAMES = await builtInGames();

/** The first server's database as it started, which saves the later ones stocking their own. */
let stocked;

function copyOfDatabase(dataDir) {
  const copy = join(freshFolder(), "copy.sqlite");
  withDatabase(dataDir, (db) => db.prepare("vacuum into ?").run([copy]));
  return readFileSync(copy);
}

/** The settings of a new store: in PostgreSQL under `npm run test:postgres`, and otherwise in SQLite. */
export async function freshStore() {
  const DATA_DIR = freshFolder();
  const admin = { DATABASE_URL: inject("postgres") };
  if (!admin.DATABASE_URL) {
    if (stocked) writeFileSync(join(DATA_DIR, "guildhall.sqlite"), stocked);
    return { DATA_DIR };
  }
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await queryAt(admin, `create database ${name} template stocked`);
  onTestFinished(() => queryAt(admin, `drop database ${name} with (force)`));
  return { DATA_DIR, DATABASE_URL: admin.DATABASE_URL.replace(/postgres$/, name) };
}

/** A real server on a free port, which lasts as long as the test. Give it another's `store` to share that. */
export async function openHall(settings = {}, games = [...GAMES, ...FIXTURE_GAMES]) {
  const { DATA_DIR, DATABASE_URL } = settings.DATA_DIR ? settings : await freshStore();
  const store = { DATA_DIR, ...(DATABASE_URL && { DATABASE_URL }) };
  const env = { PORT: "0", ...store, ...settings };
  const logs = [];
  const log = pino({ level: "trace" }, { write: (line) => logs.push(line) });
  let server = await startServer({ settings: env, games, log });
  onTestFinished(() => server.stop());
  // Rows that were dated by one test's clock must not reach the next test.
  if (!settings.DATA_DIR && !DATABASE_URL && !vi.isFakeTimers())
    stocked ??= copyOfDatabase(DATA_DIR);

  return {
    ...callerAt(server.url),
    dataDir: DATA_DIR,
    store,
    logs,
    stop: () => server.stop(),
    async restart(nextGames = games) {
      await server.stop();
      server = await startServer({
        settings: { ...env, PORT: server.port },
        games: nextGames,
        log,
      });
    },
    sql: async (text) => (await queryAt(store, text))[0],
    /** Every row of every table. */
    async stored() {
      const rows = await queryAt(store, ...tables.map((name) => `select * from ${name}`));
      return Object.fromEntries(tables.map((name, index) => [name, rows[index]]));
    },
  };
}
