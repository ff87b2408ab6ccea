import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { builtModule } from "../../package.ts";
import { Culprit } from "../engine.ts";
import type { Script, Statement } from "../script.ts";

/** A statement's text and then its values, since bare lists cross between threads fastest. */
export type Line = [sql: string, ...parameters: unknown[]];

/** One transaction: the scripts, and then the closing line. */
export interface Dictation {
  scripts: Line[][];
  closing: Line;
}

/** An error's `code` is lost on the way between threads, so a fault travels as plain data. */
export type Report =
  { passed: boolean[] } | { fault: { message: string; code?: string }; culprit?: number };

/**
 * A thread with a connection of its own that commits scripts, one dictation at a time, so that the event loop
 * never waits for the disk on a move's behalf. It starts with the first, and again if it ever dies.
 */
export function hireScribe(file: string) {
  let thread: Worker | undefined;

  function start(): Worker {
    const started = new Worker(builtModule("store/sqlite/scribe-thread"), { workerData: file });
    return started.on("error", () => (thread = undefined));
  }

  return {
    async commit(scripts: Script[], closing: Statement): Promise<boolean[]> {
      thread ??= start();
      thread.postMessage({
        scripts: scripts.map((script) => script.map(lineOf)),
        closing: lineOf(closing),
      } satisfies Dictation);
      const [report] = (await once(thread, "message")) as [Report];
      if ("passed" in report) return report.passed;

      const error = Object.assign(new Error(), report.fault);
      throw report.culprit === undefined ? error : new Culprit(report.culprit, error);
    },
    async dismiss(): Promise<void> {
      const leaving = thread;
      thread = undefined;
      leaving?.postMessage(null);
      if (leaving) await once(leaving, "exit");
    },
  };
}

const lineOf = ({ sql, parameters }: Statement): Line => [sql, ...parameters];
