import { Problem } from "../problem.ts";

const RETRY_SECONDS = 3;

/** How much of something each caller may hold at one time, where a rate limit says how much in a minute. */
export class Cap {
  readonly #held = new Map<string | undefined, number>();
  readonly #max: number;
  readonly #of: string;

  /** `of` finishes the refusal "Too many …". */
  constructor(max: number, of: string) {
    this.#max = max;
    this.#of = of;
  }

  /** With no caller it counts against the whole server. Returns a release function that is safe to call twice. */
  take(caller?: string, amount = 1): () => void {
    if (!this.#add(caller, amount)) throw this.#refusal(caller);
    let held = amount;
    return () => {
      this.#add(caller, -held);
      held = 0;
    };
  }

  #add(caller: string | undefined, amount: number): boolean {
    const total = (this.#held.get(caller) ?? 0) + amount;
    if (total > this.#max) return false;
    if (total > 0) this.#held.set(caller, total);
    else this.#held.delete(caller);
    return true;
  }

  #refusal(caller: string | undefined): Problem {
    const detail = `Too many ${this.#of}. Try again in ${RETRY_SECONDS} s.`;
    const extras = { retryAfter: RETRY_SECONDS };
    return caller === undefined
      ? new Problem(503, "server_busy", detail, extras)
      : new Problem(429, "rate_limited", detail, extras);
  }
}
