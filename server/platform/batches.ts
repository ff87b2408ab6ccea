import { doneOrSlow } from "./done-or-slow.ts";

/** Something that has been asked for, and the ways to answer it. */
export interface Waiting<Work, Done> {
  work: Work;
  resolve: (done: Done) => void;
  reject: (error: unknown) => void;
}

const MAX_BATCH = 500;

/**
 * Gives a function whose calls are gathered into batches: those of one turn of the event loop, and those that
 * arrive while a batch is under way. `run` gives an answer for each, in order. If it throws, they all fail.
 */
export function inBatches<Work, Done>(
  run: (batch: Work[]) => Promise<(Done | Promise<Done>)[]>,
): (work: Work) => Promise<Done> {
  const queue: Waiting<Work, Done | Promise<Done>>[] = [];
  let running = false;

  async function runWaiting(): Promise<void> {
    running = true;
    while (queue.length > 0) {
      await new Promise((resolve) => setImmediate(resolve));
      const batch = queue.splice(0, MAX_BATCH);
      const answered = run(batch.map(({ work }) => work)).then(
        (answers) => answers.forEach((answer, index) => batch[index]?.resolve(answer)),
        (error: unknown) => batch.forEach(({ reject }) => reject(error)),
      );
      await doneOrSlow(answered);
    }
    running = false;
  }

  return (work) =>
    new Promise((resolve, reject) => {
      queue.push({ work, resolve, reject });
      if (!running) void runWaiting();
    });
}
