import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from "fastify";
import { pino, type Logger } from "pino";
import { LIMITS } from "../shared/protocol/limits.ts";
import type { Config } from "./platform/config.ts";
import type { Games } from "./plugins/plugin.ts";
import { GAMES } from "./games/registry.ts";
import { gameRoutes } from "./plugins/routes.ts";
import { historyRoutes } from "./history/routes.ts";
import { readBodiesAsJson } from "./platform/http/bodies.ts";
import { serveDocs } from "./platform/http/docs.ts";
import { answerBrokenRequest, answerWithProblem } from "./platform/http/errors.ts";
import { healthRoutes, observeRequests } from "./platform/http/health.ts";
import { servePages } from "./pages/routes.ts";
import { limitRates } from "./platform/http/rate-limits.ts";
import { setSecurityHeaders } from "./platform/http/security.ts";
import { textRoute } from "./platform/http/text-route.ts";
import { acceptSockets } from "./platform/http/sockets.ts";
import { createListener } from "./games/donjon/speech/listener.ts";
import { listenerRoutes } from "./games/donjon/speech/routes.ts";
import { createMetrics } from "./platform/metrics.ts";
import { followOtherServers } from "./sessions/runtime/other-servers.ts";
import { partyRoutes } from "./sessions/transport/party-routes.ts";
import { identifyPlayers } from "./players/identify.ts";
import { playerRoutes } from "./account/routes.ts";
import type { Services } from "./sessions/runtime/services.ts";
import { runExpiry } from "./sessions/runtime/expiry.ts";
import { createLiveSessions } from "./sessions/runtime/registry.ts";
import { sessionRoutes } from "./sessions/transport/routes.ts";
import { runTurnTimer } from "./sessions/runtime/timer.ts";
import { socialRoutes } from "./social/routes.ts";
import { openStore } from "./platform/store/store.ts";

export interface AppOptions {
  games?: Games;
  log?: Logger;
}

/** Builds the whole server without opening a port. Closing it closes its store. */
export async function buildApp(config: Config, options: AppOptions = {}): Promise<FastifyInstance> {
  const { games = GAMES, log = pino({ level: config.LOG_LEVEL, base: null }) } = options;
  const store = await openStore(config, log);
  for (const game of games) await game.stock?.(store);
  const live = createLiveSessions(config, store, games);
  const metrics = createMetrics(live.count);
  const listener = createListener(config, log);
  const services: Services = { config, log, store, games, live, listener, metrics };

  const loggerInstance: FastifyBaseLogger = log;
  const app = Fastify({
    loggerInstance,
    // Fastify's own request log holds whole URLs, where a careless client may have put a token.
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.bodySize,
    requestTimeout: 30_000,
    return503OnClosing: false,
    trustProxy: config.TRUST_PROXY,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: answerWithProblem,
    clientErrorHandler: answerBrokenRequest,
  });
  app.setErrorHandler(answerWithProblem);
  const stopTurnTimer = runTurnTimer(services);
  const stopExpiry = runExpiry(services);
  followOtherServers(services);
  app.addHook("onClose", async () => {
    stopExpiry();
    await stopTurnTimer();
    await live.close();
    await listener.close();
    await store.close();
  });

  readBodiesAsJson(app);
  observeRequests(app, services);
  await acceptSockets(app, services);
  await setSecurityHeaders(app, config);
  identifyPlayers(app, store);
  await limitRates(app, config);
  await serveDocs(app);

  await app.register(gameRoutes, services);
  await app.register(sessionRoutes, services);
  await app.register(partyRoutes, services);
  await app.register(playerRoutes, services);
  await app.register(historyRoutes, services);
  await app.register(socialRoutes, services);
  await app.register(listenerRoutes, services);
  await app.register(textRoute, services);
  await app.register(healthRoutes, services);
  await servePages(app, services);

  await app.ready();
  return app;
}
