import type { FastifyBaseLogger } from "fastify";
import type { Config } from "../../platform/config.ts";
import type { Db } from "../../platform/database/schema.ts";
import type { Metrics } from "../../platform/metrics.ts";
import type { Store } from "../../platform/store/store.ts";
import type { Result } from "../../../shared/protocol/story.ts";
import type { Games } from "../model/games.ts";
import type { Session } from "../model/session.ts";
import type { LiveSessions } from "./registry.ts";

/** The parts of one running server that its features share. */
export interface Services {
  config: Config;
  log: FastifyBaseLogger;
  store: Store;
  metrics: Metrics;
  games: Games;
  live: LiveSessions;
  /** Called in the transaction that ends a game. */
  recordResult: (db: Db, session: Session, result: Result) => Promise<void>;
}
