import { setImmediate } from "node:timers/promises";

const SLICE_MS = 2;

let lastTurn: Promise<void> = Promise.resolve();

/** Waits for a turn of the event loop that no other caller gets, so that many slices never add up to one stall. */
export function nextSlice(): Promise<void> {
  return (lastTurn = lastTurn.then(() => setImmediate()));
}

/** Runs work that pauses often on the event loop, a slice at a time. */
export async function inSlices<Result>(work: Generator<void, Result>): Promise<Result> {
  for (;;) {
    await nextSlice();
    for (const end = performance.now() + SLICE_MS; ;) {
      const step = work.next();
      if (step.done) return step.value;
      if (performance.now() >= end) break;
    }
  }
}
