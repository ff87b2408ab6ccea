/** A queue for each caller. The callers are served in turn, so a flood delays others by one item at most. */
export class FairQueue<Item> {
  /** In the order of their turns. */
  readonly #queues = new Map<string, Item[]>();
  #served: string | undefined;
  #size = 0;

  get size(): number {
    return this.#size;
  }

  sizeOf(caller: string): number {
    return this.#queues.get(caller)?.length ?? 0;
  }

  add(caller: string, item: Item): void {
    if (!this.#queues.get(caller)?.push(item)) this.#queues.set(caller, [item]);
    this.#size += 1;
  }

  take(): Item | undefined {
    this.#sendServedToTheBack();
    const [[caller, queue] = []] = this.#queues;
    this.#served = caller;
    if (!queue) return undefined;
    this.#size -= 1;
    return queue.shift();
  }

  /** It waits until now, so that whoever came while that caller was being served goes first. */
  #sendServedToTheBack(): void {
    if (this.#served === undefined) return;
    const queue = this.#queues.get(this.#served);
    this.#queues.delete(this.#served);
    if (queue?.length) this.#queues.set(this.#served, queue);
  }
}
