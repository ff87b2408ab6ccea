import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Piscina } from "piscina";
import { PACKAGE_ROOT } from "../package.ts";
import { Problem } from "../problem.ts";
import type * as Jobs from "./worker.ts";

type Jobs = typeof Jobs;
export type Workers = ReturnType<typeof createWorkers>;

// The built file, even when the server runs from its sources: a thread cannot load TypeScript.
const WORKER = pathToFileURL(join(PACKAGE_ROOT, "dist/server/workshop/worker.js")).href;
const MOST_WAITING = 64;
const MOST_MS = 20_000;

/** Checks and simulates rooms off the event loop. Each has its own thread, so a check never waits for a simulation. */
export function createWorkers() {
  const pools = new Map<keyof Jobs, Piscina>();

  async function run<Name extends keyof Jobs>(
    name: Name,
    job: Parameters<Jobs[Name]>[0],
  ): Promise<ReturnType<Jobs[Name]>> {
    // Loaded when first needed, since it slows the server's start.
    const { Piscina } = await import("piscina");
    const pool =
      pools.get(name) ??
      new Piscina({ filename: WORKER, name, minThreads: 0, maxThreads: 1, idleTimeout: 60_000 });
    pools.set(name, pool);
    if (pool.queueSize >= MOST_WAITING) throw busy();

    const signal = AbortSignal.timeout(MOST_MS);
    try {
      return (await pool.run(job, { signal })) as ReturnType<Jobs[Name]>;
    } catch (error) {
      throw signal.aborted ? busy() : error;
    }
  }

  return { run, close: () => Promise.all(Array.from(pools.values(), (pool) => pool.destroy())) };
}

function busy(): Problem {
  return new Problem(
    503,
    "workshop_busy",
    "The Workshop is too busy for that. Try again, or with fewer runs.",
    { retryAfter: 5 },
  );
}
