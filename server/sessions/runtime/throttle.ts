import { setTimeout as sleep } from "node:timers/promises";
import { Mutex } from "async-mutex";

/** An ordinary move takes a tenth of this. */
const DEAR_MS = 5;
const REST_FOR_EACH_MS = 4;
const LONGEST_REST_MS = 500;
/** How long after their rest a player's changes still go one at a time. */
const WATCHED_MS = 1000;

/**
 * Rate limits count a player's changes, but one change can cost a hundred times another. After a dear one, that
 * player's next changes go one at a time and after a rest, so that they cannot take the event loop from the others.
 */
export class Rests {
  readonly #resting = new Map<string, { queue: Mutex; until: number }>();

  run<Result>(player: { id: string } | undefined, change: () => Promise<Result>): Promise<Result> {
    const rest = player && this.#resting.get(player.id);
    if (!rest) return change();
    return rest.queue.runExclusive(async () => {
      await this.waitFor(player);
      return change();
    });
  }

  /** Gives nothing to wait for unless they are resting. Changes that were sent together meet the rest only here. */
  waitFor(player: { id: string } | undefined): Promise<void> | undefined {
    const rest = player && this.#resting.get(player.id);
    const left = rest ? rest.until - performance.now() : 0;
    return left > 0 ? sleep(left).then(() => this.waitFor(player)) : undefined;
  }

  /** Notes how long a change held the event loop. */
  note(player: { id: string } | undefined, ms: number): void {
    if (!player || ms <= DEAR_MS) return;
    const until = performance.now() + Math.min((ms - DEAR_MS) * REST_FOR_EACH_MS, LONGEST_REST_MS);
    const rest = this.#resting.get(player.id);
    if (rest) return void (rest.until = until);
    this.#resting.set(player.id, { queue: new Mutex(), until });
    this.#forgetLater(player.id);
  }

  #forgetLater(id: string): void {
    setTimeout(() => {
      const rest = this.#resting.get(id);
      if (rest && (rest.queue.isLocked() || rest.until > performance.now())) this.#forgetLater(id);
      else this.#resting.delete(id);
    }, WATCHED_MS).unref();
  }
}
