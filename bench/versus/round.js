import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../../tests/support/cluster.ts";

/** For each server, since each has its own code to compile. */
const WARM_UP_MS = 5000;
const FLAT_OUT_MS = { solo: 5000, parties: 10_000 };
/** Long enough for the slowest hundredth of the moves to be more than one pause. */
const PACED_MS = 16_000;
/** A hundred moves a second. */
const BYSTANDERS = { parties: { training: 10 }, everyMs: 100 };

/**
 * Fresh servers, and their load in another process. `stored` is a data folder to start from. `database` makes
 * one in PostgreSQL, and can tell that server's CPU time. `only` is the one game to load. The other settings are those of load.js.
 */
export async function playRound({
  servers = 1,
  stored,
  database,
  bystander,
  onProfile,
  warmUpMs,
  only = "",
  ...load
}) {
  const folder = mkdtempSync(join(tmpdir(), "guildhall-bench-"));
  if (stored) {
    cpSync(stored, folder, { recursive: true });
    // Otherwise the server's first commit would wait for the whole copy to reach the disk.
    execFileSync("sync", ["--file-system", folder]);
  }
  const children = [];
  const start = (...how) => startChild(children, ...how);

  try {
    const where = (await database?.create()) ?? folder;
    const [ports, askers] = [[], []];
    const began = performance.now();
    while (ports.length < servers) {
      ports.push(await freePort());
      askers.push(
        await start("server.js", [load.name, ports.at(-1), where, only], ["--expose-gc"]),
      );
    }
    const startMs = (performance.now() - began) / servers;
    const [askServer] = askers;
    const startLoad = (settings) =>
      start("load.js", [JSON.stringify({ ...load, ports, ...settings })]);
    const cpuNow = async () => ({
      servers: (await Promise.all(askers.map((ask) => ask("cpu")))).reduce((sum, one) => sum + one),
      database: database?.cpu() ?? 0,
    });

    const askBystander = bystander && (await startLoad(BYSTANDERS));
    const idle = askBystander && (await afterWarmUp(askBystander));
    const empty = await askServer("memory");
    const askLoad = await startLoad();
    await sleep(warmUpMs ?? WARM_UP_MS * servers);

    if (onProfile) await askServer("startProfile");
    async function ask() {
      const figures = await Promise.all([cpuNow(), askLoad("figures"), askBystander?.("figures")]);
      return [...figures, await askServer("stall")];
    }
    const [before] = await ask();
    const from = performance.now();
    await sleep(
      load.everyMs ? PACED_MS : FLAT_OUT_MS[load.parties.expedition ? "parties" : "solo"],
    );
    const [after, { moves, games, bytes, p50, p99 }, beside, stall] = await ask();
    const seconds = (performance.now() - from) / 1000;
    if (onProfile) onProfile((await askServer("stopProfile")).profile, moves);
    const full = await askServer("memory");
    const sessions = Object.values(load.parties).reduce((sum, count) => sum + count);

    return {
      "moves/s": moves / seconds,
      "games/s": games / seconds,
      "CPU µs/move": (after.servers - before.servers) / moves,
      ...(database && { "database µs/move": (after.database - before.database) / moves }),
      "bytes/move": bytes / moves,
      "p50 ms": p50,
      "p99 ms": p99,
      "stall ms": stall,
      ...(beside && { "bystander idle p99": idle.p99, "bystander p99": beside.p99 }),
      "heap KB/session": (full.heap - empty.heap) / sessions / 1000,
      "RSS MB": full.rss / 1e6,
      "start ms": startMs,
    };
  } finally {
    for (const { child, gone } of children.reverse()) {
      child.kill("SIGKILL");
      await gone;
    }
    rmSync(folder, { recursive: true });
    await database?.drop();
  }
}

async function afterWarmUp(askLoad) {
  await sleep(WARM_UP_MS);
  await askLoad("figures");
  await sleep(PACED_MS / 2);
  return askLoad("figures");
}

/** Gives the way to ask it a question, once it is ready. */
async function startChild(children, file, args, execArgv = []) {
  const child = fork(new URL(file, import.meta.url), args.map(String), {
    execArgv,
    env: { NODE_ENV: "production" },
  });
  const died = once(child, "exit").then(() => Promise.reject(new Error(`${file} ended early.`)));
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
