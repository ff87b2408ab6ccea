import type { Logger } from "pino";
import type { Config } from "../../platform/config.ts";
import type { Games } from "../../plugins/plugin.ts";
import type { Listener } from "../../games/donjon/speech/listener.ts";
import type { Metrics } from "../../platform/metrics.ts";
import type { LiveSessions } from "./registry.ts";
import type { Store } from "../../platform/store/store.ts";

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
