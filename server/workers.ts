import type { Piscina } from "piscina";
import { builtModule } from "./package.ts";
import type { Problem } from "./problem.ts";

/** A module whose exports each take one job. */
type Jobs = Record<string, (job: never) => unknown>;

export interface Workers<Module extends Jobs> {
  run<Name extends keyof Module & string>(
    name: Name,
    job: Parameters<Module[Name]>[0],
  ): Promise<Awaited<ReturnType<Module[Name]>>>;
  close(): Promise<unknown>;
}

export interface Staffing {
  /** The module's path under `server/`, without its extension. */
  module: string;
  /** Thrown when the queue is full, or a job takes too long. */
  busy: () => Problem;
  mostWaiting?: number;
  /** How long a thread with no work is kept. */
  idleMs?: number;
}

const MOST_MS = 20_000;

/** Runs long work off the event loop. Each kind of job has its own thread, and never waits for another kind. */
export function createWorkers<Module extends Jobs>(staffing: Staffing): Workers<Module> {
  const { module, busy, mostWaiting = 64, idleMs: idleTimeout = 60_000 } = staffing;
  const filename = builtModule(module).href;
  const pools = new Map<string, Piscina>();
  let closed = false;

  return {
    async run<Answer>(name: string, job: unknown): Promise<Answer> {
      // Loaded when first needed, since it slows the server's start.
      const { Piscina } = await import("piscina");
      if (closed) throw busy();
      const pool =
        pools.get(name) ??
        new Piscina({ filename, name, minThreads: 0, maxThreads: 1, idleTimeout });
      pools.set(name, pool);
      if (pool.queueSize >= mostWaiting) throw busy();

      const signal = AbortSignal.timeout(MOST_MS);
      try {
        return (await pool.run(job, { signal })) as Answer;
      } catch (error) {
        throw signal.aborted ? busy() : error;
      }
    },
    close() {
      closed = true;
      return Promise.all(Array.from(pools.values(), (pool) => pool.destroy()));
    },
  };
}
