import type { Piscina } from "piscina";
import { Problem } from "../problem.ts";
import type { ThreadModule } from "./thread-module.ts";

/** A module whose exports each take one job. */
type Jobs = Record<string, (job: never) => unknown>;

export interface Workers<Module extends Jobs> {
  run<Name extends keyof Module & string>(
    name: Name,
    job: Parameters<Module[Name]>[0],
  ): Promise<Awaited<ReturnType<Module[Name]>>>;
  close(): Promise<unknown>;
}

export interface PoolOptions {
  /** Thrown when the queue is full, or a job takes too long. */
  busy?: () => Problem;
  maxWaiting?: number;
  /** How long a thread with no work is kept. */
  idleMs?: number;
}

const TIMEOUT_MS = 20_000;

/** Runs long work off the event loop. Each kind of job has its own thread, and never waits for another kind. */
export function createWorkers<Module extends Jobs>(
  { url, execArgv }: ThreadModule,
  { busy = workshopBusy, maxWaiting = 64, idleMs: idleTimeout = 60_000 }: PoolOptions = {},
): Workers<Module> {
  const options = { filename: url.href, execArgv, minThreads: 0, maxThreads: 1, idleTimeout };
  const pools = new Map<string, Piscina>();
  let closed = false;

  return {
    async run<Answer>(name: string, job: unknown): Promise<Answer> {
      // Loaded when first needed, since it slows the server's start.
      const { Piscina } = await import("piscina");
      if (closed) throw busy();
      const pool = pools.get(name) ?? new Piscina({ ...options, name });
      pools.set(name, pool);
      if (pool.queueSize >= maxWaiting) throw busy();

      const signal = AbortSignal.timeout(TIMEOUT_MS);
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

export function workshopBusy(): Problem {
  const detail = "The Workshop is too busy for that. Try again, or with something smaller.";
  return new Problem(503, "workshop_busy", detail, { retryAfter: 5 });
}
