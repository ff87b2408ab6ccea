/** Thrown to give up a change's place in the queue until `ready`. See `changeSession`. */
export class Paused extends Error {
  readonly ready: Promise<unknown>;

  constructor(ready: Promise<unknown>) {
    super("The change is waiting for slow work.");
    this.ready = ready;
  }
}

/** The result of slow work that one request needs, kept while its change is tried again. */
export class SlowResult<Value> {
  #done?: { key: string; value: Value };

  /**
   * Gives the result if there is one. Otherwise it starts the work and pauses the change. `inputs` are what the
   * work depends on: it is done again only if they have changed in the meantime.
   */
  get(inputs: unknown, work: () => Value | Promise<Value>): Value {
    if (this.#done && this.#done.key === JSON.stringify(inputs)) return this.#done.value;

    const started = work();
    if (!(started instanceof Promise)) return started;
    const key = JSON.stringify(inputs);
    throw new Paused(started.then((value) => (this.#done = { key, value })));
  }

  /** Throws the result away as out of date, and has the change tried again. */
  startOver(): never {
    this.#done = undefined;
    throw new Paused(Promise.resolve());
  }
}
