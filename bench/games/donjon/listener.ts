// What the built-in listener costs a real server: time for a line, memory, and other people's moves in a flood.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Welcome } from "../../../shared/protocol/session.ts";
import { evaluationLines } from "../../../scripts/games/donjon/listener/corpus.ts";
import { median, percentile, timed } from "../../timing.ts";

const LONGEST = ["we come in peace, ".repeat(28), "q7#zx!".repeat(84), "🐉💀".repeat(250)].map(
  (text) => Array.from(text).slice(0, 500).join(""),
);
const FLOOD = { lines: 1500, atOnce: 150 };

const DATA_DIR = mkdtempSync(join(tmpdir(), "guildhall-bench-"));
const server = spawn(process.execPath, ["dist/cli/main.js", "serve"], {
  env: { DATA_DIR, PORT: "0", LOG_LEVEL: "error" },
});
const url = /open at (\S+)/.exec(String(await once(server.stdout, "data")))?.[1] ?? "";

async function post(
  path: string,
  body: object,
  token?: string,
): Promise<{ status: number; body: unknown }> {
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(url + path, { method: "POST", body: JSON.stringify(body), headers });
  return { status: response.status, body: await response.json() };
}

async function megabytes(): Promise<number> {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)?.[1]) / 1e6;
}

async function timesOf(texts: string[]): Promise<number[]> {
  const times = [];
  for (const text of texts) times.push(await timed(() => post("/listen", { text })));
  return times;
}

const report = (what: string, times: number[]) =>
  console.log(
    `${what}: median ${median(times).toFixed(1)} ms, 99th ${percentile(times, 0.99).toFixed(1)} ms`,
  );

try {
  const { id, token } = (await post("/sessions", { game: "adventure" })).body as Welcome;
  const move = () => timed(() => post(`/sessions/${id}/action`, { text: "look" }, token));
  const quiet = [];
  for (let count = 0; count < 300; count++) quiet.push(await move());
  const before = await megabytes();

  report("The first line, with loading", await timesOf(["hello"]));
  report("An ordinary line", await timesOf(evaluationLines("final").map(({ text }) => text)));
  report(
    "A line of 500 characters",
    await timesOf(Array.from({ length: 30 }, () => LONGEST).flat()),
  );
  console.log(`Memory added: ${((await megabytes()) - before).toFixed(0)} MB`);

  const statuses: number[] = [];
  const flooding = Array.from({ length: FLOOD.atOnce }, async () => {
    while (statuses.length < FLOOD.lines)
      statuses.push((await post("/listen", { text: LONGEST[0] })).status);
  });
  const flooded = [];
  let over = false;
  void Promise.all(flooding).then(() => (over = true));
  while (!over) flooded.push(await move());

  report("A move, in quiet", quiet);
  report("A move, during a flood", flooded);
  console.log(
    `Of the flood's ${statuses.length} lines, ${statuses.filter((status) => status === 429).length} got 429.`,
  );
} finally {
  server.kill();
  await once(server, "close");
  rmSync(DATA_DIR, { recursive: true });
}
