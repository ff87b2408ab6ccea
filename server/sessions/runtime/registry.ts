import { setTimeout as sleep } from "node:timers/promises";
import { Semaphore } from "async-mutex";
import type { Config } from "../../platform/config.ts";
import { isProblem, Problem } from "../../platform/problem.ts";
import { inBatches } from "../../platform/batches.ts";
import type { Store } from "../../platform/store/store.ts";
import { unknownSession } from "../model/access.ts";
import type { Games } from "../model/games.ts";
import { isOver } from "../model/session.ts";
import { findChanged, readNews, type Known } from "../storage/news.ts";
import { OutOfDate } from "../storage/save-draft.ts";
import { broadcast } from "./broadcast.ts";
import { LiveSession, type GameSession, type LiveContext, type Watcher } from "./live-session.ts";
import { createPresence } from "./presence.ts";
import { Throttle } from "./throttle.ts";

type Task<Result> = (live: LiveSession) => Promise<Result> | Result;

interface Slot {
  /** Held by the running task, and a slot is dropped only while it is free. A `Mutex` costs more for each move. */
  lock: Semaphore;
  live?: LiveSession;
  /** Another process may have changed the session since it was read. */
  stale: boolean;
  lastUsed: number;
}

export const IDLE_MS = 5 * 60_000;
const IDLE_AFTER_END_MS = 10_000;
/** How often a task is run while other servers keep getting in first. */
const MAX_TRIES = 20;
const BACK_OFF_MS = 3;
const CATCH_UP_AGAIN_MS = 1000;

/** The sessions that are in memory. The store has them all; these are the ones in use. */
export class LiveSessions {
  readonly throttle = new Throttle();
  readonly #context: LiveContext;
  readonly #slots = new Map<string, Slot>();
  readonly #sweeper = setInterval(() => this.#dropIdle(), IDLE_AFTER_END_MS).unref();

  constructor(config: Config, store: Store, games: Games) {
    const newsOf = inBatches((known: Known[]) =>
      store.read((db) => readNews(db, store.server, known)),
    );
    this.#context = {
      config,
      store,
      games,
      presence: createPresence(store),
      newsOf: store.shared ? newsOf : undefined,
      markStale: (id) => this.markStale(id),
    };
  }

  get size(): number {
    return this.#slots.size;
  }

  /**
   * Runs a task on a session once the tasks before it are done, so that none overlap. The session is loaded if
   * need be. Only `changeSession` may change it.
   */
  use<Result>(id: string, task: Task<Result>): Promise<Result> {
    return this.#run(id, task, false);
  }

  /**
   * The same, for a change. Its write is refused if the copy was out of date, so the store need not be asked
   * first. A change that is refused or writes nothing while `live.unchecked` is run again after asking.
   * A new session is made from `blank`.
   */
  change<Result>(id: string, task: Task<Result>, blank?: GameSession): Promise<Result> {
    return this.#run(id, task, true, blank);
  }

  async #run<Result>(
    id: string,
    task: Task<Result>,
    writes: boolean,
    blank?: GameSession,
  ): Promise<Result> {
    const slot = this.#slots.get(id) ?? { lock: new Semaphore(1), stale: false, lastUsed: 0 };
    this.#slots.set(id, slot);
    await slot.lock.acquire();
    try {
      if (blank) return await task((slot.live = new LiveSession(this.#context, blank)));
      return await this.#retry(id, slot, task, writes);
    } finally {
      slot.lastUsed = Date.now();
      if (slot.live?.session.revision === 0) slot.live = undefined;
      slot.lock.release();
      if (!slot.live && !slot.lock.isLocked()) this.#slots.delete(id);
    }
  }

  /** The same, for a task that only reads. Like a change, it counts as a sign of life from its player. */
  visit<Result>(
    id: string,
    player: { id: string } | undefined,
    task: Task<Result>,
  ): Promise<Result> {
    return this.use(id, (live) => {
      live.see(player);
      return task(live);
    });
  }

  /** The copy in memory, if there is one, without waiting and without asking the store. */
  peek(id: string): LiveSession | undefined {
    const slot = this.#slots.get(id);
    if (slot) slot.lastUsed = Date.now();
    return slot?.live;
  }

  /** Another process may have changed this session, or with no id any of them. */
  markStale(id?: string): void {
    if (id === undefined) {
      for (const [one, { live }] of this.#slots) {
        live?.doubtPresence();
        this.markStale(one);
      }
      return;
    }
    const slot = this.#slots.get(id);
    if (!slot) return;
    slot.stale = true;
    if (!slot.live?.watchers.size) return;
    // Its watchers will ask for nothing, so the news must be fetched for them until it comes.
    this.change(id, () => undefined).catch(() => this.#markStaleLater(id));
  }

  /** Looks for changes to the watched sessions whose notices were lost, and tells again whatever could not be told. */
  async lookRound(): Promise<void> {
    const { store } = this.#context;
    const watched = [...this.#slots.values()].flatMap(({ live }) => {
      live?.sharePresence();
      if (!live?.watchers.size) return [];
      const { id, revision } = live.session;
      return { id, revision, elsewhere: live.elsewhere.length };
    });
    if (watched.length === 0) return;
    for (const id of await store.read((db) => findChanged(db, store.server, watched)))
      this.markStale(id);
  }

  /** Drops the copy of a session that has been deleted from the store. */
  forget(id: string): void {
    const slot = this.#slots.get(id);
    if (!slot) return;
    for (const watcher of slot.live?.watchers ?? []) watcher.dismiss(unknownSession());
    slot.live = undefined;
    if (!slot.lock.isLocked()) this.#slots.delete(id);
  }

  watchers(): Watcher[] {
    return [...this.#slots.values()].flatMap(({ live }) => [...(live?.watchers ?? [])]);
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#context.presence.close();
    await Promise.all(Array.from(this.#slots.values(), ({ lock }) => lock.waitForUnlock()));
    this.#slots.clear();
  }

  async #retry<Result>(
    id: string,
    slot: Slot,
    task: Task<Result>,
    writes: boolean,
  ): Promise<Result> {
    for (let tries = 1; ; tries++) {
      const copy = slot.live;
      const mayBeOld = copy !== undefined && !slot.stale && this.#context.store.shared;
      // Only a server that has a socket on a party hears who comes and goes, which an answer must say.
      const unchecked = mayBeOld && writes && (copy.watchers.size > 0 || copy.session.size === 1);
      if (copy && (slot.stale || (mayBeOld && !unchecked))) await this.#catchUp(id, slot, copy);
      try {
        slot.live ??= await LiveSession.load(this.#context, id);
        slot.live.unchecked = unchecked;
        return await task(slot.live);
      } catch (error) {
        if (isProblem(error, "store_unavailable")) {
          // A commit whose answer was lost on the way may have been stored all the same.
          this.#markStaleLater(id);
          throw error;
        }
        if (!(error instanceof OutOfDate || (unchecked && error instanceof Problem))) throw error;
        if (tries === MAX_TRIES) throw tooBusy();
        // Servers that try again in step would keep getting in each other's way.
        if (tries > 2) await sleep(Math.random() * tries * BACK_OFF_MS);
        slot.stale = true;
      }
    }
  }

  async #catchUp(id: string, slot: Slot, live: LiveSession): Promise<void> {
    slot.stale = false;
    try {
      const events = await live.catchUp();
      if (events) broadcast(live, events);
    } catch (error) {
      slot.stale = true;
      if (isProblem(error, "unknown_session")) this.forget(id);
      throw error;
    }
  }

  #markStaleLater(id: string): void {
    setTimeout(() => this.markStale(id), CATCH_UP_AGAIN_MS).unref();
  }

  #dropIdle(): void {
    for (const [id, { lock, live, lastUsed }] of this.#slots) {
      const inUse = lock.isLocked() || live?.watchers.size;
      const idleMs = live && isOver(live.session) ? IDLE_AFTER_END_MS : IDLE_MS;
      if (!inUse && Date.now() - lastUsed > idleMs) this.#slots.delete(id);
    }
  }
}

const tooBusy = () =>
  new Problem(503, "store_unavailable", "Other servers kept changing this game first. Try again.", {
    retryAfter: 1,
  });
