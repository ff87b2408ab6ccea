const SLOW_MS = 250;

/**
 * Waits until some work has succeeded or failed, or has become slow. A queue waits with this for the work ahead, whose
 * connection may be dead and take seconds to give up.
 */
export function doneOrSlow(work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const slow = setTimeout(resolve, SLOW_MS);
    const done = () => resolve(clearTimeout(slow));
    work.then(done, done);
  });
}
