import { fork } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const WARM_UP_MS = 3000;
const FLAT_OUT_MS = 4000;
/** Long enough for the slowest hundredth of the moves to be more than one pause. */
const PACED_MS = 16_000;

/** A fresh server, and its load in a second process. `stored` is a data folder to start from, and
 * `database` gives the URL of a new one in PostgreSQL. */
export async function playRound(name, { players, everyMs = 0, stored, database, onProfile }) {
  const folder = mkdtempSync(join(tmpdir(), "guildhall-bench-"));
  if (stored) cpSync(stored, folder, { recursive: true });
  const port = await freePort();
  const children = [];

  async function start(file, args, execArgv) {
    const child = fork(new URL(file, import.meta.url), args.map(String), {
      execArgv,
      env: { NODE_ENV: "production", BASELINE: process.env.BASELINE },
    });
    const died = once(child, "exit").then(() =>
      Promise.reject(new Error(`${name}: ${file} ended early.`)),
    );
    children.push({ child, gone: died.catch(() => undefined) });
    async function answer() {
      const [message] = await Promise.race([once(child, "message"), died]);
      // Colyseus sends messages of its own, meant for a process manager.
      return message.bench ?? answer();
    }
    await answer();
    return (question) => {
      child.send(question);
      return answer();
    };
  }

  try {
    const where = (await database?.()) ?? folder;
    const began = performance.now();
    const askServer = await start("server.js", [name, port, where], ["--expose-gc"]);
    const startMs = performance.now() - began;
    const empty = await askServer("memory");
    const askLoad = await start("load.js", [name, port, players, everyMs], []);

    await sleep(WARM_UP_MS);
    if (onProfile) await askServer("startProfile");
    const [before] = await Promise.all([askServer("cpu"), askLoad("waits")]);
    const from = performance.now();
    await sleep(everyMs ? PACED_MS : FLAT_OUT_MS);
    const [after, { moves, p50, p99 }] = await Promise.all([askServer("cpu"), askLoad("waits")]);
    const seconds = (performance.now() - from) / 1000;
    if (onProfile) onProfile((await askServer("stopProfile")).profile, moves);
    const full = await askServer("memory");

    return {
      "moves/s": moves / seconds,
      "CPU µs/move": (after - before) / moves,
      "p50 ms": p50,
      "p99 ms": p99,
      "heap KB/session": (full.heap - empty.heap) / players / 1000,
      "RSS MB": full.rss / 1e6,
      "start ms": startMs,
    };
  } finally {
    for (const { child, gone } of children.reverse()) {
      child.kill("SIGKILL");
      await gone;
    }
    rmSync(folder, { recursive: true });
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}
