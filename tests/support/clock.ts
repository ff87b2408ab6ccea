import { onTestFinished, vi } from "vitest";

/**
 * Stops the date at tomorrow's noon UTC, so that no test meets midnight unasked, or finds that time has gone
 * backwards. Call it before anything is stored. Gives the way to move it on.
 */
export function stopClock() {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date().setUTCHours(24 + 12, 0, 0, 0) });
  onTestFinished(() => vi.useRealTimers());
  return (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
}
