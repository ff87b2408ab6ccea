import type { Solution } from "../../../../shared/games/adventure/protocol/worlds.ts";
import { hashOfDocument } from "../../../platform/store/documents.ts";
import { workshopBusy } from "../../../platform/workers/pool.ts";
import type { Slice } from "./worker.ts";

interface Search {
  hash: string;
  source: string;
  askedAt: number;
  slices: number;
  waiting: { resolve: (solution: Solution) => void; reject: (error: unknown) => void }[];
}

/** An editor asks again more often than this, so a text that it has not asked about has been typed over. */
const WANTED_MS = 3000;
const MAX_SEARCHES = 64;
const MAX_UNWANTED = 3;
/** About a minute of work. The solver's own budget ends a search long before, in any world seen so far. */
const MAX_SLICES = 1500;
const VERDICTS_KEPT = 500;

/**
 * Solves each text once. The searches take turns on one thread, a slice at a time, so that a small world
 * does not wait for a hard one.
 */
export class Solver {
  readonly #verdicts = new Map<string, Solution>();
  /** In the order of their turns. */
  readonly #searches = new Map<string, Search>();
  readonly #runSlice: (slice: Slice) => Promise<Solution | undefined>;
  #running = false;

  constructor(runSlice: (slice: Slice) => Promise<Solution | undefined>) {
    this.#runSlice = runSlice;
  }

  /** Gives the verdict if it is known. Otherwise the search begins or goes on. */
  ask(source: string): Solution | undefined {
    const hash = hashOfDocument(source);
    const known = this.#verdicts.get(hash);
    if (!known) this.#searchFor(hash, source);
    return known;
  }

  async solve(source: string): Promise<Solution> {
    const hash = hashOfDocument(source);
    const known = this.#verdicts.get(hash);
    if (known) return known;

    const search = this.#searchFor(hash, source);
    if (!search) throw workshopBusy();
    return new Promise((resolve, reject) => search.waiting.push({ resolve, reject }));
  }

  #searchFor(hash: string, source: string): Search | undefined {
    if (!this.#searches.has(hash) && this.#searches.size >= MAX_SEARCHES) return undefined;
    const search = this.#searches.get(hash) ?? { hash, source, askedAt: 0, slices: 0, waiting: [] };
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
    const isWanted = ({ waiting, askedAt }: Search) =>
      waiting.length > 0 || Date.now() - askedAt < WANTED_MS;
    const unwanted = all.filter((one) => !isWanted(one)).sort((a, b) => b.askedAt - a.askedAt);
    for (const { hash } of unwanted.slice(MAX_UNWANTED)) this.#searches.delete(hash);
    return all.find(isWanted) ?? unwanted[0];
  }

  async #advance(search: Search): Promise<void> {
    const { hash, source, waiting } = search;
    try {
      const found = await this.#runSlice({ hash, source, keep: [...this.#searches.keys()] });
      this.#searches.delete(hash);
      if (found) this.#conclude(search, found);
      else if (++search.slices >= MAX_SLICES) this.#conclude(search, { status: "unknown" });
      else this.#searches.set(hash, search);
    } catch (error) {
      this.#searches.delete(hash);
      for (const { reject } of waiting) reject(error);
    }
  }

  #conclude({ hash, waiting }: Search, solution: Solution): void {
    this.#verdicts.set(hash, solution);
    const [oldest = ""] = this.#verdicts.keys();
    if (this.#verdicts.size > VERDICTS_KEPT) this.#verdicts.delete(oldest);
    for (const { resolve } of waiting) resolve(solution);
  }
}
