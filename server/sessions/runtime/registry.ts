import type { Config } from "../../platform/config.ts";
import type { Games } from "../../plugins/plugin.ts";
import { Problem } from "../../platform/problem.ts";
import type { Store } from "../../platform/store/store.ts";
import { unknownSession } from "../model/access.ts";
import { LiveSession } from "./live-session.ts";
import { createPresence } from "./presence.ts";
import { OutOfDate } from "../storage/save-draft.ts";
import type { Watcher } from "./watchers.ts";

export type { LiveSession };

type Task<Answer> = (live: LiveSession) => Promise<Answer> | Answer;

/** The sessions that are in memory. The store has them all; these are the ones in use. */
export interface LiveSessions {
  /** Runs a task on a session once the tasks before it are done, so that none overlap. */
  visit<Answer>(id: string, task: Task<Answer>): Promise<Answer>;
  /** Lets go of a watcher, even if the store is down. */
  release(id: string, leave: (live: LiveSession) => void): void;
  /** Another process may have changed this session, or with no id any of them. */
  doubt(id?: string): void;
  /** Drops the copy of a session that has been deleted from the store. */
  forget(id: string): void;
  watchers(): Watcher[];
  count: () => number;
  close(): Promise<void>;
}

interface Slot {
  live?: LiveSession;
  doubted: boolean;
  queue: Promise<unknown>;
  visitors: number;
  lastVisit: number;
}

export const IDLE_MS = 5 * 60_000;
/** How often a task is run while other servers keep getting in first. */
const MOST_TRIES = 20;
const CATCH_UP_AGAIN_MS = 1000;

export function createLiveSessions(config: Config, store: Store, games: Games): LiveSessions {
  const around = { config, store, games, presence: createPresence(store) };
  const slots = new Map<string, Slot>();
  const sweeping = setInterval(() => slots.forEach(dropIfIdle), IDLE_MS / 5).unref();

  async function visit<Answer>(id: string, task: Task<Answer>): Promise<Answer> {
    const slot = slots.get(id) ?? {
      doubted: false,
      queue: Promise.resolve(),
      visitors: 0,
      lastVisit: 0,
    };
    slots.set(id, slot);
    slot.visitors += 1;

    const answer = slot.queue.then(() => attempt(id, slot, task));
    slot.queue = answer.then(ignore, ignore);
    try {
      return await answer;
    } finally {
      slot.visitors -= 1;
      slot.lastVisit = slot.live ? Date.now() : 0;
      dropIfIdle(slot, id);
    }
  }

  async function attempt<Answer>(id: string, slot: Slot, task: Task<Answer>): Promise<Answer> {
    for (let tries = 1; ; tries++) {
      if (slot.live && (slot.doubted || store.shared)) await catchUp(id, slot, slot.live);
      try {
        return await task((slot.live ??= await LiveSession.load(around, id)));
      } catch (error) {
        // A commit whose answer was lost on the way may have been stored all the same.
        if (isProblem(error, "store_unavailable")) doubtLater(id);
        if (!(error instanceof OutOfDate) || tries === MOST_TRIES) throw error;
        slot.doubted = true;
      }
    }
  }

  async function catchUp(id: string, slot: Slot, live: LiveSession): Promise<void> {
    slot.doubted = false;
    try {
      await live.catchUp();
    } catch (error) {
      slot.doubted = true;
      if (isProblem(error, "unknown_session")) forget(id);
      throw error;
    }
  }

  function doubt(id: string): void {
    const slot = slots.get(id);
    if (!slot) return;
    slot.doubted = true;
    if (!slot.live?.watchers.size) return;
    // Its watchers will ask for nothing, so the news must be fetched for them until it comes.
    visit(id, ignore).catch(() => doubtLater(id));
  }

  function doubtLater(id: string): void {
    setTimeout(() => doubt(id), CATCH_UP_AGAIN_MS).unref();
  }

  function forget(id: string): void {
    for (const watcher of slots.get(id)?.live?.watchers ?? []) watcher.dismiss(unknownSession());
    slots.delete(id);
  }

  function dropIfIdle({ visitors, live, lastVisit }: Slot, id: string): void {
    if (visitors === 0 && !live?.watchers.size && Date.now() - lastVisit > IDLE_MS)
      slots.delete(id);
  }

  return {
    visit,
    forget,
    release(id, leave) {
      const slot = slots.get(id);
      if (!slot?.live) return;
      slot.lastVisit = Date.now();
      leave(slot.live);
    },
    doubt: (id) => (id === undefined ? [...slots.keys()].forEach(doubt) : doubt(id)),
    watchers: () => Array.from(slots.values()).flatMap(({ live }) => [...(live?.watchers ?? [])]),
    count: () => slots.size,
    async close() {
      clearInterval(sweeping);
      around.presence.close();
      await Promise.all(Array.from(slots.values(), ({ queue }) => queue));
      slots.clear();
    },
  };
}

const ignore = (): void => undefined;

const isProblem = (error: unknown, code: string): boolean =>
  error instanceof Problem && error.body.code === code;
