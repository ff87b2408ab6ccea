import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { buildApp } from "../../dist/server/app.js";
import { readConfig } from "../../dist/server/platform/config.js";
import { endless } from "./endless.js";

const MOVES_EACH = 10;

/** A data folder with this many stored sessions: one is played, and the rest are its copies. */
export async function storeWith(sessions) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "guildhall-bench-"));
  const app = await buildApp(readConfig({ DATA_DIR, LOG_LEVEL: "error" }), { games: [endless] });
  const opened = (await app.inject({ method: "POST", url: "/sessions" })).json();
  for (let count = 0, now = opened; count < MOVES_EACH; count++) {
    const [{ id, input }] = now.choices;
    const headers = { authorization: `Bearer ${opened.token}` };
    const body = { choice: id, text: input?.suggestions[0] };
    now = (
      await app.inject({ method: "POST", url: `/sessions/${opened.id}/action`, headers, body })
    ).json();
  }
  await app.close();

  const db = new DatabaseSync(join(DATA_DIR, "guildhall.sqlite"));
  db.exec(`
    create temp table copies as
      with recursive numbers (n) as (select 2 union all select n + 1 from numbers where n < ${sessions})
      select n, lower(hex(randomblob(10))) as id from numbers;
    insert into sessions
      select copies.id, game, n, status, visibility, daily, open_since, deadline, revision, record,
        progress, updated_at
      from copies, sessions;
    insert into entries select copies.id, revision, last_seq, events, audiences, moves, key, action, answer, patches
      from copies, entries;
  `);
  db.close();
  return DATA_DIR;
}
