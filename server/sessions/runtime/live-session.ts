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
import { toldIn, toldWithin } from "../storage/event-log.ts";
import { Receipts } from "../storage/idempotency.ts";
import type { Known, News } from "../storage/news.ts";
import { loadSession, sessionIn, storedRevision } from "../storage/repository.ts";
import type { Shown } from "./patch-updates.ts";
import { ONLOOKER, type Presence } from "./presence.ts";

export interface LiveContext {
  config: Config;
  store: Store;
  games: Games;
  presence: Presence;
  /** Only where the store is shared. */
  newsOf?: (known: Known) => Promise<News | undefined>;
  /** Has a session read again, now or at its next use. */
  markStale: (id: string) => void;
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
  /** It has asked for patches in place of whole updates. */
  readonly patches?: boolean;
  /** What its next patch starts from. Without this, it is sent a whole update. */
  shown?: Shown;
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
  /** The task that is running has not made sure that this copy is the latest. See `LiveSessions.change`. */
  unchecked = false;

  readonly #context: LiveContext;
  readonly #loadedAt = Date.now();
  #seen?: Map<string, number>;
  /** What the other servers were last told of the host's requests. */
  #sighted?: { host: string; until: number };
  /** And of who is connected here. After a failed write, that is not known. */
  #shared: string[] | undefined = [];

  constructor(context: LiveContext, { game, session }: GameSession) {
    this.#context = context;
    this.config = context.config;
    this.game = game;
    this.session = session;
  }

  static async load(context: LiveContext, id: string): Promise<LiveSession> {
    const news = await context.newsOf?.({ id, revision: 0 });
    const session = await readSession(context, id, news);
    const live = new LiveSession(context, await withRules(context, session));
    live.elsewhere = news?.elsewhere ?? [];
    return live;
  }

  /** Takes in whatever another process has stored since. Returns what to broadcast, if anything has changed. */
  async catchUp(): Promise<EventBatch | undefined> {
    const { store, newsOf } = this.#context;
    const { id, revision } = this.session;
    const news = await newsOf?.({ id, revision });
    const cameOrWent = this.#notePresence(news?.elsewhere ?? []);
    const last = newsOf ? news?.revision : await store.read((db) => storedRevision(db, id));
    if (last === revision) return cameOrWent ? NO_EVENTS : undefined;

    const stored = await withRules(this.#context, await readSession(this.#context, id, news));
    const span = { id, after: revision, last: stored.session.revision };
    let told = news?.entries.flatMap(toldIn) ?? [];
    // A copy that nobody watches is not kept up, and so may be any distance behind.
    if (!news?.entries.length && this.watchers.size > 0)
      told = await store.read((db) => toldWithin(db, span));
    news?.entries.forEach(({ key }, index) => this.receipts.add(revision + 1 + index, key));
    // A backup has been restored, and no events lead from what was shown to what is now.
    if (span.last < revision) for (const watcher of this.watchers) watcher.shown = undefined;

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

  /** Tells the other servers who has a socket here, after sockets or seats have changed. */
  sharePresence(): void {
    const { store, presence, markStale } = this.#context;
    if (!store.shared) return;
    const { id, size, seats } = this.session;

    const connected = new Set(Array.from(this.watchers, ({ player }) => player?.id));
    const now = seats.flatMap(({ playerId }) =>
      size > 1 && playerId && connected.has(playerId) ? [playerId] : [],
    );
    if (now.length === 0 && this.watchers.size > 0) now.push(ONLOOKER);
    const before = this.#shared;
    if (before && now.length === before.length && now.every((one) => before.includes(one))) return;

    this.#shared = now;
    presence.set(id, now).then(
      // Until now the others did not know to tell this server.
      () => before?.length || markStale(id),
      () => (this.#shared = undefined),
    );
  }

  /** After an outage, what was told may have lapsed. */
  doubtPresence(): void {
    if (this.watchers.size > 0) this.#shared = undefined;
  }

  /** Returns whether anyone has connected to another server, or left one. */
  #notePresence(elsewhere: string[]): boolean {
    const before = this.elsewhere;
    this.elsewhere = elsewhere;
    for (const id of before) this.see({ id });
    return elsewhere.join() !== before.join();
  }
}

async function readSession(
  { store }: LiveContext,
  id: string,
  news: News | undefined,
): Promise<Session> {
  if (news?.record && news.progress)
    return sessionIn({ record: news.record, progress: news.progress });
  const session = await store.read((db) => loadSession(db, id));
  if (!session) throw unknownSession();
  return session;
}

async function withRules({ store, games }: LiveContext, session: Session): Promise<GameSession> {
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
