import type { FastifyBaseLogger } from "fastify";
import type { Game } from "../../shared/engine/game.ts";
import type { Config } from "../platform/config.ts";
import type { Db } from "../platform/database/schema.ts";
import type { Routes } from "../platform/http/routing.ts";
import type { Store } from "../platform/store/store.ts";
import type { Player } from "../players/repository.ts";
import type { SessionHooks } from "../sessions/model/games.ts";
import type { Services } from "../sessions/runtime/services.ts";

/** A game's rules, with whatever else it brings to a server. Plain rules are a whole plugin. */
export interface GamePlugin<State = unknown> extends Game<State> {
  /**
   * Its own tables: named lists of SQL statements, each run once and in order. They must suit SQLite and
   * PostgreSQL alike, so keep to `text`, `integer` and `double precision`. Never edit one that has been run.
   */
  migrations?: Record<string, string[]>;
  /** The error codes that its routes add, and what each means. */
  problems?: Record<string, string>;
  /** The files that people write for it, for `guildhall check` and `guildhall play`. */
  files?: FileFormat;
  /** What it adds to `guildhall admin`. */
  adminCommands?: AdminCommand[];
  /** For a built-in game: work for the build to do in place of a first start. See `precomputed`. */
  precompute?(): void;
  /** Called once by each server as it starts. It is also where a game stores its own content. */
  backend?(host: Host): Backend<State> | Promise<Backend<State>>;
}

/** One of the commands under `guildhall admin`. */
export interface AdminCommand {
  /** Its name and arguments, such as `ban <player>`. */
  usage: string;
  description: string;
  /** Gives the lines to print. A `Problem` that it throws is printed as a refusal. */
  run(desk: Desk, ...args: string[]): Promise<string[]>;
}

/** What a command works with. `admin` names whoever is at the command line. */
export interface Desk {
  services: Services;
  backends: Backend[];
  admin: { name: string };
}

/** What a server lends a game's back end. */
export interface Host {
  config: Config;
  log: FastifyBaseLogger;
  store: Store;
}

/** A game's part in one running server. */
export interface Backend<State = unknown> extends SessionHooks<State> {
  routes?: Routes<Services>;
  /** The addresses of its pages in the browser, each with the way to its link preview if it has one. */
  pages?: Record<string, Previewer | null>;
  /** Its fields in a player's export. One that is an async iterable is sent as a list, an item at a time. */
  exportPlayer?(db: Db, player: Player): Promise<Record<string, unknown>>;
  /** For a player who may have too much for `deletePlayer` to be quick. It is called until it finds nothing, and returns false. */
  deleteSomeOf?(db: Db, player: Player): Promise<boolean>;
  /** Runs just before a player's row is deleted, in the same transaction. */
  deletePlayer?(db: Db, player: Player): Promise<void>;
  /** Runs in the transaction that bans a player or lifts their ban, to hide or show what they have written. */
  afterBan?(db: Db, playerId: string): Promise<void>;
  close?(): Promise<unknown>;
}

/** What a chat app shows for a link. It holds only what a stranger may read. */
export interface Preview {
  title: string;
  description: string;
  image?: string;
}

/** Gets the `:id` of the page's address. If it throws, the page has the usual preview. */
export type Previewer = (id: string) => Promise<Preview>;

export interface TextFile {
  path: string;
  text: string;
}

export interface FileFormat {
  claims(file: TextFile): boolean;
  /** Gives the way to check each of these files, which may refer to each other. */
  checker(files: TextFile[]): (file: TextFile) => { playable: boolean; lines: string[] };
}
