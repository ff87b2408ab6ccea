import { setTimeout as sleep } from "node:timers/promises";
import { Mutex } from "async-mutex";
import { doneOrSlow } from "../../platform/done-or-slow.ts";

/** An ordinary move takes a tenth of this. */
const COSTLY_MS = 5;
const DELAY_FOR_EACH_MS = 4;
const LONGEST_DELAY_MS = 500;
/** How long after their delay a player's changes still go one at a time. */
const WATCHED_MS = 1000;

/**
 * Rate limits count a player's changes, but one change can cost a hundred times another. After a costly one, that
 * player's next changes go one at a time and after a delay, so that they cannot take the event loop from the others.
 */
export class Throttle {
  readonly #delayed = new Map<string, { queue: Mutex; until: number }>();

  run<Result>(player: { id: string } | undefined, change: () => Promise<Result>): Promise<Result> {
    const delay = player && this.#delayed.get(player.id);
    return delay ? this.#runInTurn(delay.queue, player, change) : change();
  }

  /** A change that is waiting for the database or a model costs the event loop nothing, so the next may pass it. */
  async #runInTurn<Result>(
    queue: Mutex,
    player: { id: string },
    change: () => Promise<Result>,
  ): Promise<Result> {
    const { changing } = await queue.runExclusive(async () => {
      await this.waitFor(player);
      const changing = change();
      await doneOrSlow(changing);
      return { changing };
    });
    return changing;
  }

  /** Gives nothing to wait for unless they are delayed. Changes that were sent together meet the delay only here. */
  waitFor(player: { id: string } | undefined): Promise<void> | undefined {
    const delay = player && this.#delayed.get(player.id);
    const left = delay ? delay.until - performance.now() : 0;
    return left > 0 ? sleep(left).then(() => this.waitFor(player)) : undefined;
  }

  /** Notes how long a change held the event loop. */
  note(player: { id: string } | undefined, ms: number): void {
    if (!player || ms <= COSTLY_MS) return;
    const until =
      performance.now() + Math.min((ms - COSTLY_MS) * DELAY_FOR_EACH_MS, LONGEST_DELAY_MS);
    const delay = this.#delayed.get(player.id);
    if (delay) return void (delay.until = until);
    this.#delayed.set(player.id, { queue: new Mutex(), until });
    this.#forgetLater(player.id);
  }

  #forgetLater(id: string): void {
    setTimeout(() => {
      const delay = this.#delayed.get(id);
      if (delay && (delay.queue.isLocked() || delay.until > performance.now()))
        this.#forgetLater(id);
      else this.#delayed.delete(id);
    }, WATCHED_MS).unref();
  }
}
