import { onTestFinished, vi } from "vitest";

/** Stops the date, at noon UTC so that no test meets midnight unasked. Gives the way to move it on. */
export function stopClock() {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date().setUTCHours(12, 0, 0, 0) });
  onTestFinished(() => vi.useRealTimers());
  return (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
}
