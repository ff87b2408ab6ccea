import { Mutex } from "async-mutex";

/** Runs tasks one at a time for each key. A key with no task takes no memory. */
export class KeyedQueue<Key> {
  readonly #locks = new Map<Key, Mutex>();

  async run<Result>(key: Key, task: () => Promise<Result>): Promise<Result> {
    const lock = this.#locks.get(key) ?? new Mutex();
    this.#locks.set(key, lock);
    try {
      return await lock.runExclusive(task);
    } finally {
      if (!this.#locks.get(key)?.isLocked()) this.#locks.delete(key);
    }
  }
}
