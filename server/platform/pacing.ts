import { setImmediate } from "node:timers/promises";
import { Mutex } from "async-mutex";

const SLICE_MS = 1;

const turns = new Mutex();
let sliceEndsAt = 0;

/**
 * Long work awaits this between its steps. All such work in the process shares one short slice of each turn of
 * the event loop, so a move waits no longer behind a hundred exports than behind one.
 */
export async function giveWay(): Promise<void> {
  if (performance.now() < sliceEndsAt) return;
  await turns.runExclusive(() => setImmediate());
  sliceEndsAt = performance.now() + SLICE_MS;
}
