import type { FastifyInstance } from "fastify";
import type { Registry } from "prom-client";
import { accountRoutes } from "./account/routes.ts";
import { offerFirstAdmin } from "./admin/first-admin.ts";
import { keepAdminRoutesForAdmins } from "./admin/guard.ts";
import { addingOf } from "./admin/players.ts";
import { followCommands, recordAct } from "./admin/record.ts";
import { adminRoutes } from "./admin/routes.ts";
import { serveApiDocs } from "./api-docs/routes.ts";
import { builtInGames } from "./games/registry.ts";
import { historyRoutes } from "./history/routes.ts";
import { servePages } from "./pages/routes.ts";
import type { Config } from "./platform/config.ts";
import { readBodiesAsJson } from "./platform/http/bodies.ts";
import { answerWithProblem } from "./platform/http/errors.ts";
import { healthRoutes, observeRequests } from "./platform/http/health.ts";
import { limitRates } from "./platform/http/rate-limits.ts";
import { setSecurityHeaders } from "./platform/http/security.ts";
import { acceptSockets } from "./platform/http/sockets.ts";
import { textRoute } from "./platform/http/text-route.ts";
import { limitUploads } from "./platform/http/upload-caps.ts";
import { identifyPlayers } from "./players/identify.ts";
import { keepOutStrangers } from "./players/strangers.ts";
import { assertGame } from "./plugins/contract.ts";
import type { Backend, GamePlugin } from "./plugins/plugin.ts";
import { gameRoutes } from "./plugins/routes.ts";
import { openServices } from "./services.ts";
import { runExpiry } from "./sessions/runtime/expiry.ts";
import { followOtherServers } from "./sessions/runtime/other-servers.ts";
import type { Services } from "./sessions/runtime/services.ts";
import { runTimer } from "./sessions/runtime/timer.ts";
import { partyRoutes } from "./sessions/transport/party-routes.ts";
import { sessionRoutes } from "./sessions/transport/routes.ts";
import { socialRoutes } from "./social/routes.ts";

declare module "fastify" {
  interface FastifyInstance {
    /** Gives a key for `POST /setup`, unless there is an admin already. */
    offerFirstAdmin(): Promise<string | undefined>;
  }
}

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
  limitUploads(app, config);
  keepAdminRoutesForAdmins(app);
  app.decorate("offerFirstAdmin", () => offerFirstAdmin(services.store));
  await serveApiDocs(app, plugins);

  await app.register(gameRoutes, services);
  await app.register(sessionRoutes, services);
  await app.register(partyRoutes, services);
  await app.register(accountRoutes, {
    services,
    backends,
    recordAdded: (admin, added) => recordAct(services, admin, addingOf(added)),
  });
  await app.register(adminRoutes, { services, backends });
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
  const { services, backends, close } = await openServices(config, app.log, plugins, moreMetrics);
  const stopTimer = runTimer(services);
  const stopExpiry = runExpiry(services);
  const stopFollowing = followCommands(services);
  const stopListening = followOtherServers(services);

  app.addHook("onClose", async () => {
    stopExpiry();
    stopFollowing();
    stopListening();
    await stopTimer();
    await close();
  });
  return { services, backends };
}
