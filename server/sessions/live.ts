import type { Game } from "../../shared/engine/game.ts";
import { upgradeMatch } from "../../shared/engine/match.ts";
import { findGame, type Games } from "../games/registry.ts";
import { Problem } from "../problem.ts";
import type { Store } from "../store/store.ts";
import { unknownSession } from "./access.ts";
import { loadSession, OutOfDate, updateSession } from "./records.ts";
import type { Change, Session } from "./session.ts";
import { broadcast, type Origin, type Watcher } from "./watchers.ts";

/** The sessions that are in memory. The store has them all; these are the ones in use. */
export interface LiveSessions {
  /** Runs a task on a session once the tasks before it are done, so that none overlap. */
  visit<Answer>(id: string, task: (live: LiveSession) => Promise<Answer> | Answer): Promise<Answer>;
  count: () => number;
  close(): Promise<void>;
}

export interface LiveSession {
  readonly game: Game;
  readonly session: Session;
  readonly watchers: Set<Watcher>;
  /** Stores the change, and only then takes it into memory and tells the watchers. */
  commit(change: Change, origin?: Origin): Promise<void>;
}

interface Slot {
  live?: LiveSession;
  watchers: Set<Watcher>;
  queue: Promise<unknown>;
  visitors: number;
  lastVisit: number;
}

export const IDLE_MS = 5 * 60_000;

export function createLiveSessions(store: Store, games: Games): LiveSessions {
  const slots = new Map<string, Slot>();
  const sweeping = setInterval(() => slots.forEach(dropIfIdle), IDLE_MS / 5).unref();

  async function visit<Answer>(id: string, task: (live: LiveSession) => Promise<Answer> | Answer) {
    const slot: Slot = slots.get(id) ?? {
      watchers: new Set(),
      queue: Promise.resolve(),
      visitors: 0,
      lastVisit: 0,
    };
    slots.set(id, slot);
    slot.visitors += 1;

    const answer = slot.queue.then(async () => {
      try {
        return await task((slot.live ??= await load(id, slot.watchers)));
      } catch (error) {
        if (!(error instanceof OutOfDate)) throw error;
        // Another process shares the database. Its change stands, and watchers must catch up.
        for (const watcher of slot.watchers) watcher.restart();
        return task((slot.live = await load(id, slot.watchers)));
      }
    });
    slot.queue = answer.catch(() => undefined);

    try {
      return await answer;
    } finally {
      slot.visitors -= 1;
      slot.lastVisit = slot.live ? Date.now() : 0;
      dropIfIdle(slot, id);
    }
  }

  function dropIfIdle({ visitors, watchers, lastVisit }: Slot, id: string): void {
    if (visitors === 0 && watchers.size === 0 && Date.now() - lastVisit > IDLE_MS) slots.delete(id);
  }

  async function load(id: string, watchers: Set<Watcher>): Promise<LiveSession> {
    const stored = await store.read((db) => loadSession(db, id));
    if (!stored) throw unknownSession();

    const game = findGame(games, stored.game);
    const live = {
      game,
      session: upgradeSession(game, stored),
      watchers,
      async commit(change: Change, origin?: Origin) {
        const session = { ...change.session, revision: live.session.revision + 1 };
        await store.write((db) => updateSession(db, { ...change, session }));
        live.session = session;
        broadcast(live, change.told, origin);
      },
    };
    return live;
  }

  return {
    visit,
    count: () => slots.size,
    async close() {
      clearInterval(sweeping);
      await Promise.all(Array.from(slots.values(), ({ queue }) => queue));
    },
  };
}

function upgradeSession(game: Game, session: Session): Session {
  if (session.match.version > game.version) {
    const detail = `This game was saved by a newer release of ${game.title}. Upgrade the server.`;
    throw new Problem(409, "newer_rules", detail);
  }
  return { ...session, match: upgradeMatch(game, session.match) };
}
