import { Problem } from "../../../platform/problem.ts";

/**
 * The weight of the worlds that may be in memory. The last third is kept for worlds of ordinary size, and no
 * author's may take more than a third.
 */
const MAX_WEIGHT = { large: 64e6, any: 96e6, oneAuthor: 32e6 };

/** Counts the loaded worlds' weight, which is the length of their JSON. */
export class MemoryShares {
  #total = 0;
  readonly #ofAuthors = new Map<string, number>();

  /** Pass a negative weight when a world is unloaded. */
  add(author: string, weight: number): void {
    const own = (this.#ofAuthors.get(author) ?? 0) + weight;
    this.#total += weight;
    if (own > 0) this.#ofAuthors.set(author, own);
    else this.#ofAuthors.delete(author);
  }

  refuseIfFull(author: string, large: boolean): void {
    if ((this.#ofAuthors.get(author) ?? 0) >= MAX_WEIGHT.oneAuthor) {
      const detail =
        "Too many of this author's worlds are being played. Try again in a few minutes.";
      throw new Problem(429, "rate_limited", detail, { retryAfter: 60 });
    }
    if (this.#total < (large ? MAX_WEIGHT.large : MAX_WEIGHT.any)) return;
    const detail =
      "As many worlds are being played as this server can hold. Try again in a few minutes.";
    throw new Problem(503, "workshop_busy", detail, { retryAfter: 60 });
  }
}
