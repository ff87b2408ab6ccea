/** A party in which nothing has happened for this long has probably gone home. */
const LAPSE_MS = 15 * 60_000;

/**
 * Gives the way to say, at each piece of news, whether the display should stay on. A browser allows that only
 * over HTTPS or on localhost, and may refuse it to save its battery.
 */
export function createWakeLock(leaving: AbortSignal): (wanted: boolean) => void {
  let held: Promise<WakeLockSentinel | undefined> | undefined;
  let lapse: ReturnType<typeof setTimeout> | undefined;
  let wanted = false;

  function follow(): void {
    if (wanted && !document.hidden) {
      held ??= navigator.wakeLock.request("screen").catch(() => undefined);
      return;
    }
    void held?.then((lock) => lock?.release());
    held = undefined;
  }

  function want(now: boolean): void {
    wanted = now && "wakeLock" in navigator;
    clearTimeout(lapse);
    if (wanted) lapse = setTimeout(() => want(false), LAPSE_MS);
    follow();
  }

  document.addEventListener("visibilitychange", follow, { signal: leaving });
  leaving.addEventListener("abort", () => want(false));
  return want;
}
