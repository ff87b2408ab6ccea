import type { Piscina } from "piscina";
import { Problem } from "../problem.ts";
import { FairQueue } from "./fair-queue.ts";
import type { ThreadModule } from "./thread-module.ts";

/** A module whose exports each take one job. */
type Jobs = Record<string, (job: never) => unknown>;

export interface Workers<Module extends Jobs> {
  run<Name extends keyof Module & string>(
    name: Name,
    job: Parameters<Module[Name]>[0],
    ticket: Ticket,
  ): Promise<Awaited<ReturnType<Module[Name]>>>;
  close(): Promise<unknown>;
}

export interface Ticket {
  /** Jobs are queued by caller, and callers take turns. */
  caller: string;
  /** It may take long, so it goes to a thread that cheap jobs do not wait for. */
  costly?: boolean;
}

/** How many jobs may wait for one thread: of one caller's, and in all. */
interface QueueLimits {
  each: number;
  all: number;
}

export interface PoolOptions {
  /** Thrown when the whole queue is full, or a job takes too long or too much memory. */
  busy?: () => Problem;
  /** Thrown when the caller's own queue is full. */
  tooMany?: () => Problem;
  /** For cheap jobs. */
  waiting?: QueueLimits;
  /** How long a thread with no work is kept. */
  idleMs?: number;
  heapMb?: number;
}

/** One caller may be a class with no tokens, behind one address. */
const CHEAP: QueueLimits = { each: 64, all: 1024 };
const COSTLY: QueueLimits = { each: 16, all: 96 };
/** From when a job starts. Waiting for others never counts against it. */
const TIMEOUT_MS = 20_000;
/** Piscina tries `require` first. Ending a thread while that links an ES module aborts the whole process in Node 20. */
const ONLY_IMPORT = "--no-experimental-require-module";

interface Lane {
  thread: Piscina;
  /** Each starts a job, and ends when it has. */
  waiting: FairQueue<() => Promise<void>>;
  running: boolean;
}

/**
 * Runs long work off the event loop. Each kind of job has a thread for its cheap jobs and one for its costly
 * ones, started when needed, and each thread takes callers in turn. A thread that dies is replaced.
 */
export function createWorkers<Module extends Jobs>(
  { url, execArgv }: ThreadModule,
  options: PoolOptions = {},
): Workers<Module> {
  const { busy = workshopBusy, tooMany = tooManyWaiting, idleMs = 60_000, heapMb = 384 } = options;
  const threadOptions = {
    filename: url.href,
    execArgv: [...execArgv, ONLY_IMPORT],
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: idleMs,
    resourceLimits: { maxOldGenerationSizeMb: heapMb },
  };
  const lanes = new Map<string, Lane>();
  let closed = false;

  async function runNow<Answer>({ thread }: Lane, job: unknown): Promise<Answer> {
    if (closed) throw busy();
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    try {
      return (await thread.run(job, { signal })) as Answer;
    } catch (error) {
      throw signal.aborted || isOutOfMemory(error) ? busy() : error;
    }
  }

  return {
    async run<Answer>(
      name: string,
      job: unknown,
      { caller, costly = false }: Ticket,
    ): Promise<Answer> {
      // Loaded when first needed, since it slows the server's start.
      const { Piscina } = await import("piscina");
      if (closed) throw busy();
      const key = `${name} ${costly}`;
      const lane: Lane = lanes.get(key) ?? {
        thread: new Piscina({ ...threadOptions, name }).on("error", ignoreIdleDeath),
        waiting: new FairQueue(),
        running: false,
      };
      lanes.set(key, lane);

      const limits = costly ? COSTLY : (options.waiting ?? CHEAP);
      if (lane.waiting.sizeOf(caller) >= limits.each) throw tooMany();
      if (lane.waiting.size >= limits.all) throw busy();
      return new Promise((resolve, reject) => {
        lane.waiting.add(caller, () => runNow<Answer>(lane, job).then(resolve, reject));
        if (!lane.running) void drain(lane);
      });
    },
    close() {
      closed = true;
      return Promise.all(Array.from(lanes.values(), ({ thread }) => thread.destroy()));
    },
  };
}

async function drain(lane: Lane): Promise<void> {
  lane.running = true;
  for (let start = lane.waiting.take(); start; start = lane.waiting.take()) await start();
  lane.running = false;
}

/** A thread that dies between jobs has failed nobody. With no listener, its error would end the process. */
const ignoreIdleDeath = (): void => undefined;

const isOutOfMemory = (error: unknown): boolean =>
  error instanceof Error && "code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY";

export function tooManyWaiting(): Problem {
  const detail =
    "Too many of your files are waiting for the Workshop. Send more when those are answered.";
  return new Problem(429, "rate_limited", detail, { retryAfter: 2 });
}

export function workshopBusy(): Problem {
  const detail = "The Workshop is too busy for that. Try again, or with something smaller.";
  return new Problem(503, "workshop_busy", detail, { retryAfter: 5 });
}
