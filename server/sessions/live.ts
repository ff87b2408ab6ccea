import { upgradeMatch } from "../../shared/engine/match.ts";
import type { Config } from "../config.ts";
import { withDocuments } from "../games/documents.ts";
import { findGame, type HostedGame, type Games } from "../games/hosting.ts";
import { Problem } from "../problem.ts";
import type { Store } from "../store/store.ts";
import { unknownSession } from "./access.ts";
import { Draft } from "./draft.ts";
import { loadSession, OutOfDate, saveDraft } from "./records.ts";
import type { Session } from "./session.ts";
import { broadcast, type Origin, type Watcher } from "./watchers.ts";

/** The sessions that are in memory. The store has them all; these are the ones in use. */
export interface LiveSessions {
  /** Runs a task on a session once the tasks before it are done, so that none overlap. */
  visit<Answer>(id: string, task: (live: LiveSession) => Promise<Answer> | Answer): Promise<Answer>;
  /** Drops the copy of a session that has been deleted from the store. */
  forget(id: string): void;
  watchers(): Watcher[];
  count: () => number;
  close(): Promise<void>;
}

export interface LiveSession {
  readonly config: Config;
  readonly game: HostedGame;
  readonly session: Session;
  readonly watchers: Set<Watcher>;
  draft(): Draft;
  /** Stores the draft, and only then takes it into memory and tells the watchers. */
  commit(draft: Draft, origin?: Origin): Promise<void>;
  /** Notes a sign of life from a player. */
  see(player: { id: string } | undefined): void;
  /** When that was. Without one, it is when the session came into memory. */
  lastSeen(playerId: string): number;
}

interface Slot {
  live?: LiveSession;
  watchers: Set<Watcher>;
  queue: Promise<unknown>;
  visitors: number;
  lastVisit: number;
}

export const IDLE_MS = 5 * 60_000;

export function createLiveSessions(config: Config, store: Store, games: Games): LiveSessions {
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

    const game = await withDocuments(store, findGame(games, stored.game), stored.began?.setup);
    const loadedAt = Date.now();
    const seen = new Map<string | undefined, number>();

    const live = {
      config,
      game,
      session: upgradeSession(game, stored),
      watchers,
      draft: (): Draft => new Draft(live.game, live.session),
      async commit(draft: Draft, origin?: Origin) {
        draft.finish(config.TURN_SECONDS);
        await store.write((db) => saveDraft(db, draft));
        Object.assign(live, { game: draft.game, session: draft.session });
        broadcast(live, draft.told, origin);
      },
      see: (player: { id: string } | undefined) => void seen.set(player?.id, Date.now()),
      lastSeen: (playerId: string) => seen.get(playerId) ?? loadedAt,
    };
    return live;
  }

  return {
    visit,
    forget(id) {
      for (const watcher of slots.get(id)?.watchers ?? []) watcher.dismiss(unknownSession());
      slots.delete(id);
    },
    watchers: () => Array.from(slots.values()).flatMap((slot) => [...slot.watchers]),
    count: () => slots.size,
    async close() {
      clearInterval(sweeping);
      await Promise.all(Array.from(slots.values(), ({ queue }) => queue));
    },
  };
}

function upgradeSession(game: HostedGame, session: Session): Session {
  if (session.match.version > game.version) {
    const detail = `This game was saved by a newer release of ${game.title}. Upgrade the server.`;
    throw new Problem(409, "newer_rules", detail);
  }
  return { ...session, match: upgradeMatch(game, session.match) };
}
