import type { Logger } from "pino";
import type { Config } from "./config.ts";
import type { Games } from "./games/hosting.ts";
import type { Listener } from "./listener/listener.ts";
import type { Metrics } from "./metrics.ts";
import type { LiveSessions } from "./sessions/live.ts";
import type { Store } from "./store/store.ts";

/** The parts of one running server that its features share. */
export interface Services {
  config: Config;
  log: Logger;
  store: Store;
  games: Games;
  live: LiveSessions;
  listener: Listener;
  metrics: Metrics;
}
