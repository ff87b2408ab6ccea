import { upgradeMatch } from "../../../shared/engine/match.ts";
import type { Config } from "../../platform/config.ts";
import { withDocuments } from "../../platform/store/documents.ts";
import { findGame, type Games, type HostedGame } from "../../plugins/plugin.ts";
import { Problem } from "../../platform/problem.ts";
import type { Store } from "../../platform/store/store.ts";
import { unknownSession } from "../model/access.ts";
import { Draft } from "../model/draft.ts";
import { passageOf, SILENCE } from "../model/event-batch.ts";
import type { Presence } from "./presence.ts";
import { Receipts } from "../storage/idempotency.ts";
import { loadSession, stampOf } from "../storage/repository.ts";
import { storeDraft } from "../storage/save-draft.ts";
import type { Session } from "../model/session.ts";
import { toldBetween } from "../storage/event-log.ts";
import { broadcast, type Origin, type Watcher } from "./watchers.ts";

export interface Surroundings {
  config: Config;
  store: Store;
  games: Games;
  presence: Presence;
}

/** This server's copy of one session, and the sockets that follow it. */
export class LiveSession {
  game: HostedGame;
  session: Session;
  readonly config: Config;
  readonly watchers = new Set<Watcher>();
  readonly receipts = new Receipts();
  /** The ids of its players who are connected to other servers. */
  elsewhere: string[] = [];

  readonly #around: Surroundings;
  readonly #loadedAt = Date.now();
  #seen?: Map<string, number>;

  constructor(around: Surroundings, { game, session }: Stored) {
    this.#around = around;
    this.config = around.config;
    this.game = game;
    this.session = session;
  }

  static async load(around: Surroundings, id: string): Promise<LiveSession> {
    const live = new LiveSession(around, await read(around, id));
    await live.#lookElsewhere();
    return live;
  }

  draft(): Draft {
    return new Draft(this.game, this.session);
  }

  /** Stores the draft, and only then takes it into memory and tells the watchers. */
  async commit(draft: Draft, origin?: Origin): Promise<void> {
    draft.finish(this.config.TURN_SECONDS);
    const passage = passageOf(draft.told);
    await storeDraft(this.#around.store, draft, passage);
    this.game = draft.game;
    this.session = draft.session;
    broadcast(this, passage, origin);
  }

  /** Takes in whatever another process has stored since, and tells the watchers of it. */
  async catchUp(): Promise<void> {
    const { store } = this.#around;
    const { id, revision } = this.session;
    const cameOrWent = await this.#lookElsewhere();
    if ((await store.read((db) => stampOf(db, id))) === revision) {
      if (cameOrWent) broadcast(this, SILENCE);
      return;
    }

    const stored = await read(this.#around, id);
    const told = await store.read((db) => toldBetween(db, id, revision, stored.session.revision));
    this.game = stored.game;
    this.session = stored.session;
    broadcast(this, passageOf(told));
  }

  /** Notes a sign of life from a player in a party. */
  see(player: { id: string } | undefined): void {
    if (player && this.session.size > 1) (this.#seen ??= new Map()).set(player.id, Date.now());
  }

  /** When that was. Without one, it is when the session came into memory. */
  lastSeen(playerId: string): number {
    return this.#seen?.get(playerId) ?? this.#loadedAt;
  }

  /** A seated player's first socket here has opened, or their last one has closed. */
  setConnected(player: { id: string }, connected: boolean): void {
    this.see(player);
    if (this.session.size > 1) this.#around.presence.set(this.session.id, player.id, connected);
  }

  /** Tells whether anyone has come or gone. */
  async #lookElsewhere(): Promise<boolean> {
    if (this.session.size === 1) return false;
    const before = this.elsewhere;
    this.elsewhere = await this.#around.presence.elsewhere(this.session.id);
    for (const id of before) this.see({ id });
    return this.elsewhere.join() !== before.join();
  }
}

interface Stored {
  game: HostedGame;
  session: Session;
}

async function read({ store, games }: Surroundings, id: string): Promise<Stored> {
  const session = await store.read((db) => loadSession(db, id));
  if (!session) throw unknownSession();

  const game = await withDocuments(store, findGame(games, session.game), session.began?.setup);
  if (session.match.version > game.version) {
    const detail = `This game was saved by a newer release of ${game.title}. Upgrade the server.`;
    throw new Problem(409, "newer_rules", detail);
  }
  session.match = upgradeMatch(game, session.match, session.began?.setup);
  return { game, session };
}
