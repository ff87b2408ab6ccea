import type { FastifyInstance } from "fastify";
import type { Registry } from "prom-client";
import { accountRoutes } from "./account/routes.ts";
import { serveApiDocs } from "./api-docs/routes.ts";
import { builtInGames } from "./games/registry.ts";
import { historyRoutes } from "./history/routes.ts";
import { recordRuns } from "./history/runs.ts";
import { servePages } from "./pages/routes.ts";
import type { Config } from "./platform/config.ts";
import { readBodiesAsJson } from "./platform/http/bodies.ts";
import { answerWithProblem } from "./platform/http/errors.ts";
import { healthRoutes, observeRequests } from "./platform/http/health.ts";
import { limitRates } from "./platform/http/rate-limits.ts";
import { setSecurityHeaders } from "./platform/http/security.ts";
import { acceptSockets } from "./platform/http/sockets.ts";
import { textRoute } from "./platform/http/text-route.ts";
import { createMetrics } from "./platform/metrics.ts";
import { openStore } from "./platform/store/store.ts";
import { identifyPlayers } from "./players/identify.ts";
import { keepOutStrangers } from "./players/strangers.ts";
import { assertGame } from "./plugins/contract.ts";
import { closeGames, migrationsOf, openGames } from "./plugins/open-games.ts";
import type { Backend, GamePlugin } from "./plugins/plugin.ts";
import { gameRoutes } from "./plugins/routes.ts";
import { runExpiry } from "./sessions/runtime/expiry.ts";
import { followOtherServers } from "./sessions/runtime/other-servers.ts";
import { LiveSessions } from "./sessions/runtime/registry.ts";
import type { Services } from "./sessions/runtime/services.ts";
import { runTimer } from "./sessions/runtime/timer.ts";
import { partyRoutes } from "./sessions/transport/party-routes.ts";
import { sessionRoutes } from "./sessions/transport/routes.ts";
import { socialRoutes } from "./social/routes.ts";

export interface MountOptions {
  /** In the order of their doors. The default is the built-in games. */
  games?: readonly GamePlugin[];
  /** More metrics to serve at `/metrics`, such as the process's own. */
  metrics?: Registry;
}

/** Puts all of Guildhall on a Fastify instance. This is where its parts are wired together. */
export async function mount(app: FastifyInstance, config: Config, options: MountOptions) {
  const plugins = options.games ?? (await builtInGames());
  plugins.forEach((game, index) =>
    assertGame(game, plugins.slice(0, index), `Game ${index + 1} of the list`),
  );
  const { services, backends } = await startServices(app, config, plugins, options.metrics);

  app.setErrorHandler(answerWithProblem);
  readBodiesAsJson(app);
  observeRequests(app, services.metrics);
  await acceptSockets(app, services.metrics);
  await setSecurityHeaders(app, config);
  identifyPlayers(app, services.store, config);
  await limitRates(app, config);
  keepOutStrangers(app, config);
  await serveApiDocs(app, plugins);

  await app.register(gameRoutes, services);
  await app.register(sessionRoutes, services);
  await app.register(partyRoutes, services);
  await app.register(accountRoutes, { services, backends });
  await app.register(historyRoutes, services);
  await app.register(socialRoutes, services);
  for (const { routes } of backends) if (routes) await app.register(routes, services);
  await app.register(textRoute);
  await app.register(healthRoutes, services);
  // The browser client's addresses all begin at the root, so under a prefix there is only the API.
  if (app.prefix === "") await servePages(app, services, backends);
}

/** Opens the store and the games, and starts the background work. All of it stops when the app closes. */
async function startServices(
  app: FastifyInstance,
  config: Config,
  plugins: readonly GamePlugin[],
  moreMetrics: Registry | undefined,
): Promise<{ services: Services; backends: Backend[] }> {
  const { log } = app;
  const ids = plugins.map(({ id }) => id);
  const store = await openStore(config, log, { games: ids, migrations: migrationsOf(plugins) });
  const games = await openGames(plugins, { config, log, store }).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });

  const live = new LiveSessions(config, store, games);
  const metrics = createMetrics(() => live.size, moreMetrics);
  const services = { config, log, store, metrics, games, live, recordResult: recordRuns };
  const stopTimer = runTimer(services);
  const stopExpiry = runExpiry(services);
  followOtherServers(services);

  app.addHook("onClose", async () => {
    stopExpiry();
    await stopTimer();
    await live.close();
    await closeGames(games);
    await store.close();
  });
  return { services, backends: Array.from(games.values(), ({ hooks }) => hooks) };
}
