import { setImmediate, setTimeout } from "node:timers/promises";
import { Mutex } from "async-mutex";

const SLICE_MS = 1;
/** A turn that took longer than `after` is followed by a rest as long as itself, up to `most`. */
const REST_MS = { after: 3, most: 20 };

const turns = new Mutex();
let sliceEndsAt = 0;

/**
 * Long work awaits this between its steps. All such work in the process shares one short slice of each turn of
 * the event loop, so a move waits no longer behind a hundred exports than behind one.
 */
export async function giveWay(): Promise<void> {
  if (performance.now() < sliceEndsAt) return;
  const release = await turns.acquire();
  sliceEndsAt = performance.now() + SLICE_MS;
  void endOfTurn().then(release);
}

/** Runs work that yields between its steps. */
export async function inSlices<Result>(work: Generator<void, Result>): Promise<Result> {
  for (;;) {
    if (performance.now() >= sliceEndsAt) await giveWay();
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** One step can overrun its slice. A move needs several turns, and should not meet such a step in each. */
async function endOfTurn(): Promise<void> {
  const began = performance.now();
  await setImmediate();
  const took = performance.now() - began;
  if (took > REST_MS.after) await setTimeout(Math.min(took, REST_MS.most));
}
