import type { Game } from "../../../shared/engine/game.ts";
import { upgradeMatch } from "../../../shared/engine/match.ts";
import type { Config } from "../../platform/config.ts";
import { Problem } from "../../platform/problem.ts";
import { withDocuments } from "../../platform/store/documents.ts";
import type { Store } from "../../platform/store/store.ts";
import type { Player } from "../../players/repository.ts";
import type { ScreenClaim } from "../../players/screen-tokens.ts";
import { unknownSession } from "../model/access.ts";
import { batchOf, NO_EVENTS, type EventBatch } from "../model/event-batch.ts";
import type { Games } from "../model/games.ts";
import { findSeat, type Session } from "../model/session.ts";
import { toldWithin } from "../storage/event-log.ts";
import { Receipts } from "../storage/idempotency.ts";
import { loadSession, storedRevision } from "../storage/repository.ts";
import type { Presence } from "./presence.ts";

export interface LiveContext {
  config: Config;
  store: Store;
  games: Games;
  presence: Presence;
}

/** A session, and the rules that it is played by. */
export interface GameSession {
  game: Game;
  session: Session;
}

/** Someone with a socket open on a session. */
export interface Watcher {
  readonly player: Player | undefined;
  readonly screen?: ScreenClaim;
  /** Calls `sent` when the update has left the server, or with an error if it never will. */
  send(update: string, sent?: (error?: Error) => void): void;
  /** Closes the socket for good, saying why. */
  dismiss(problem: Problem): void;
}

/** This server's copy of one session, and the sockets that follow it. */
export class LiveSession {
  game: Game;
  session: Session;
  readonly config: Config;
  readonly watchers = new Set<Watcher>();
  readonly receipts = new Receipts();
  /** The ids of its players who are connected to other servers. */
  elsewhere: string[] = [];

  readonly #context: LiveContext;
  readonly #loadedAt = Date.now();
  #seen?: Map<string, number>;
  /** What the other servers were last told: of the host's requests, and of who is connected here. */
  #sighted?: { host: string; until: number };
  #shared?: string[];

  constructor(context: LiveContext, { game, session }: GameSession) {
    this.#context = context;
    this.config = context.config;
    this.game = game;
    this.session = session;
  }

  static async load(context: LiveContext, id: string): Promise<LiveSession> {
    const live = new LiveSession(context, await read(context, id));
    await live.#readPresence();
    return live;
  }

  /** Takes in whatever another process has stored since. Returns what to broadcast, if anything has changed. */
  async catchUp(): Promise<EventBatch | undefined> {
    const { store } = this.#context;
    const { id, revision } = this.session;
    const cameOrWent = await this.#readPresence();
    if ((await store.read((db) => storedRevision(db, id))) === revision)
      return cameOrWent ? NO_EVENTS : undefined;

    const stored = await read(this.#context, id);
    // A copy that nobody watches is not kept up, and so may be any distance behind.
    const span = { id, after: revision, last: stored.session.revision };
    const told = this.watchers.size > 0 ? await store.read((db) => toldWithin(db, span)) : [];
    this.game = stored.game;
    this.session = stored.session;
    this.sharePresence();
    return batchOf(told);
  }

  /** Notes a sign of life, if it is from a player in a party. */
  see(player: { id: string } | undefined): void {
    const { id, size, host } = this.session;
    if (!player || size === 1 || findSeat(this.session, player) < 0) return;
    const now = Date.now();
    (this.#seen ??= new Map()).set(player.id, now);

    // The other servers are promised a little more than a turn, so that few requests need a write.
    const turnMs = this.config.TURN_SECONDS * 1000;
    if (player.id !== host || (this.#sighted?.host === host && this.#sighted.until >= now + turnMs))
      return;
    this.#sighted = { host, until: now + turnMs * 1.25 };
    this.#context.presence.sight(id, host, this.#sighted.until);
  }

  /** A turn after the host's last sign of life on any server, or after the session came into memory. */
  async hostPresentUntil(): Promise<number> {
    const { id, host } = this.session;
    const here = (this.#seen?.get(host) ?? this.#loadedAt) + this.config.TURN_SECONDS * 1000;
    return Math.max(here, await this.#context.presence.sightedUntil(id, host));
  }

  /** Tells the other servers which seated players have a socket here, after sockets or seats have changed. */
  sharePresence(): void {
    const { store, presence } = this.#context;
    const { id, size, seats } = this.session;
    if (!store.shared || size === 1) return;

    const connected = new Set(Array.from(this.watchers, ({ player }) => player?.id));
    const before = this.#shared ?? [];
    const now = seats.flatMap(({ playerId }) =>
      playerId && connected.has(playerId) ? [playerId] : [],
    );
    for (const one of before) if (!now.includes(one)) presence.set(id, one, false);
    for (const one of now) if (!before.includes(one)) presence.set(id, one, true);
    this.#shared = now;
  }

  /** Returns whether anyone has connected to another server, or left one. */
  async #readPresence(): Promise<boolean> {
    if (this.session.size === 1) return false;
    const before = this.elsewhere;
    this.elsewhere = await this.#context.presence.elsewhere(this.session.id);
    for (const id of before) this.see({ id });
    return this.elsewhere.join() !== before.join();
  }
}

async function read({ store, games }: LiveContext, id: string): Promise<GameSession> {
  const session = await store.read((db) => loadSession(db, id));
  if (!session) throw unknownSession();

  const loaded = games.get(session.game);
  if (!loaded) {
    const detail = `This server is not running "${session.game}" now. The game is kept, and goes on when it is.`;
    throw new Problem(404, "unknown_game", detail);
  }
  const setup = session.began?.setup;
  if (setup?.documents) await loaded.hooks.loadDocuments?.(setup.documents, session.began?.version);
  const game = await withDocuments(store, loaded.game, session.began);
  if (session.match.version > game.version) {
    const detail = `This game was saved by a newer release of ${game.title}. Upgrade the server.`;
    throw new Problem(409, "newer_rules", detail);
  }
  session.match = upgradeMatch(game, session.match, setup);
  return { game, session };
}
