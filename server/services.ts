import type { FastifyBaseLogger } from "fastify";
import type { Registry } from "prom-client";
import { recordRuns } from "./history/runs.ts";
import type { Config } from "./platform/config.ts";
import { createMetrics } from "./platform/metrics.ts";
import { openStore } from "./platform/store/store.ts";
import { closeGames, migrationsOf, openGames } from "./plugins/open-games.ts";
import type { Backend, GamePlugin } from "./plugins/plugin.ts";
import { LiveSessions } from "./sessions/runtime/registry.ts";
import type { Services } from "./sessions/runtime/services.ts";

export interface OpenServices {
  services: Services;
  backends: Backend[];
  close: () => Promise<void>;
}

/** Opens the store and the games, for a server or for an admin's command. It starts no background work. */
export async function openServices(
  config: Config,
  log: FastifyBaseLogger,
  plugins: readonly GamePlugin[],
  moreMetrics?: Registry,
): Promise<OpenServices> {
  const ids = plugins.map(({ id }) => id);
  const store = await openStore(config, log, { games: ids, migrations: migrationsOf(plugins) });
  const games = await openGames(plugins, { config, log, store }).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });

  const live = new LiveSessions(config, store, games);
  const metrics = createMetrics(() => live.size, moreMetrics);
  return {
    services: { config, log, store, metrics, games, live, recordResult: recordRuns },
    backends: Array.from(games.values(), ({ hooks }) => hooks),
    async close() {
      await live.close();
      await closeGames(games);
      await store.close();
    },
  };
}
