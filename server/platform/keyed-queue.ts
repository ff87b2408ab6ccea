import PQueue from "p-queue";

/** Runs tasks one at a time for each key. A key with no task takes no memory. */
export class KeyedQueue<Key> {
  readonly #queues = new Map<Key, PQueue>();

  async run<Result>(key: Key, task: () => Promise<Result>): Promise<Result> {
    let queue = this.#queues.get(key);
    if (!queue) this.#queues.set(key, (queue = new PQueue({ concurrency: 1 })));

    const own = queue;
    return own.add(async () => {
      try {
        return await task();
      } finally {
        if (own.size === 0) this.#queues.delete(key);
      }
    });
  }

  /** How many tasks are running or waiting for this key. */
  count(key: Key): number {
    const queue = this.#queues.get(key);
    return queue ? queue.size + queue.pending : 0;
  }

  /** Resolves when the tasks that are there now have ended. */
  async idle(): Promise<void> {
    await Promise.all(Array.from(this.#queues.values(), (queue) => queue.onIdle()));
  }
}
