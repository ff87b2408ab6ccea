import type { Solution } from "../../../../shared/games/adventure/protocol/worlds.ts";
import type { Problem } from "../../../platform/problem.ts";
import { hashOfDocument } from "../../../platform/store/documents.ts";
import { LruCache } from "../../../platform/lru-cache.ts";
import { tooManyWaiting, workshopBusy } from "../../../platform/workers/pool.ts";
import type { Slice } from "./worker.ts";

interface Search {
  hash: string;
  source: string;
  /** Who asked first. */
  caller: string;
  askedAt: number;
  slices: number;
  waiting: { resolve: (solution: Solution) => void; reject: (error: unknown) => void }[];
}

/** How many searches may be under way: of one caller's, and in all. */
export interface SearchLimits {
  each: number;
  all: number;
}

/** An editor asks again more often than this, so a text that it has not asked about has been typed over. */
const WANTED_MS = 3000;
const MAX_UNWANTED = 3;
/** About 20 s of work. The solver's own budget ends a search long before, in any world seen so far. */
const MAX_SLICES = 500;
const VERDICTS_KEPT = 500;

/**
 * Solves each text once. Callers take turns on one thread, a slice at a time, and so do each caller's searches.
 * A small world then waits neither for a hard one nor for one caller's many.
 */
export class Solver {
  readonly #verdicts = new LruCache<Solution>(VERDICTS_KEPT);
  /** In the order of their turns. */
  readonly #searches = new Map<string, Search>();
  readonly #runSlice: (slice: Slice) => Promise<Solution | undefined>;
  readonly #limits: SearchLimits;
  #running = false;

  constructor(runSlice: (slice: Slice) => Promise<Solution | undefined>, limits: SearchLimits) {
    this.#runSlice = runSlice;
    this.#limits = limits;
  }

  /** Gives the verdict if it is known. Otherwise the search begins or goes on. */
  ask(source: string, caller: string): Solution | undefined {
    const hash = hashOfDocument(source);
    const known = this.#verdicts.get(hash);
    if (!known && !this.#refusal(hash, caller)) this.#searchFor(hash, source, caller);
    return known;
  }

  async solve(source: string, caller: string): Promise<Solution> {
    const hash = hashOfDocument(source);
    const known = this.#verdicts.get(hash);
    if (known) return known;

    const refusal = this.#refusal(hash, caller);
    if (refusal) throw refusal;
    const search = this.#searchFor(hash, source, caller);
    return new Promise((resolve, reject) => search.waiting.push({ resolve, reject }));
  }

  #refusal(hash: string, caller: string): Problem | undefined {
    if (this.#searches.has(hash)) return undefined;
    const wanted = [...this.#searches.values()].filter(isWanted);
    if (wanted.filter((search) => search.caller === caller).length >= this.#limits.each)
      return tooManyWaiting();
    return wanted.length >= this.#limits.all ? workshopBusy() : undefined;
  }

  #searchFor(hash: string, source: string, caller: string): Search {
    const search = this.#searches.get(hash) ?? {
      hash,
      source,
      caller,
      askedAt: 0,
      slices: 0,
      waiting: [],
    };
    search.askedAt = Date.now();
    this.#searches.set(hash, search);
    if (!this.#running) void this.#run();
    return search;
  }

  async #run(): Promise<void> {
    this.#running = true;
    for (let search = this.#next(); search; search = this.#next()) await this.#advance(search);
    this.#running = false;
  }

  /** Searches that nobody wants now get only the time that is left over, and the oldest are given up. */
  #next(): Search | undefined {
    const all = [...this.#searches.values()];
    const unwanted = all.filter((one) => !isWanted(one)).sort((a, b) => b.askedAt - a.askedAt);
    for (const { hash } of unwanted.slice(MAX_UNWANTED)) this.#searches.delete(hash);
    return all.find(isWanted) ?? unwanted[0];
  }

  async #advance(search: Search): Promise<void> {
    const { hash, source, waiting } = search;
    try {
      const found = await this.#runSlice({ hash, source, keep: [...this.#searches.keys()] });
      this.#searches.delete(hash);
      this.#sendToTheBack(search.caller);
      if (found) this.#conclude(search, found);
      else if (++search.slices >= MAX_SLICES) this.#conclude(search, { status: "unknown" });
      else this.#searches.set(hash, search);
    } catch (error) {
      this.#searches.delete(hash);
      for (const { reject } of waiting) reject(error);
    }
  }

  #sendToTheBack(caller: string): void {
    for (const search of [...this.#searches.values()].filter((one) => one.caller === caller)) {
      this.#searches.delete(search.hash);
      this.#searches.set(search.hash, search);
    }
  }

  #conclude({ hash, waiting }: Search, solution: Solution): void {
    this.#verdicts.set(hash, solution);
    for (const { resolve } of waiting) resolve(solution);
  }
}

const isWanted = ({ waiting, askedAt }: Search): boolean =>
  waiting.length > 0 || Date.now() - askedAt < WANTED_MS;
