import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from "fastify";
import { pino, type Logger } from "pino";
import { LIMITS } from "../shared/protocol/limits.ts";
import type { Config } from "./config.ts";
import type { Games } from "./games/hosting.ts";
import { GAMES } from "./games/registry.ts";
import { gameRoutes } from "./games/routes.ts";
import { historyRoutes } from "./history/routes.ts";
import { readBodiesAsJson } from "./http/bodies.ts";
import { serveDocs } from "./http/docs.ts";
import { answerBrokenRequest, answerWithProblem } from "./http/errors.ts";
import { healthRoutes, observeRequests } from "./http/health.ts";
import { servePages } from "./http/pages.ts";
import { limitRates } from "./http/rate-limits.ts";
import { setSecurityHeaders } from "./http/security.ts";
import { acceptSockets } from "./http/sockets.ts";
import { createListener } from "./listener/listener.ts";
import { listenerRoutes } from "./listener/routes.ts";
import { createMetrics } from "./metrics.ts";
import { followOtherServers } from "./other-servers.ts";
import { partyRoutes } from "./parties/routes.ts";
import { identifyPlayers } from "./players/identify.ts";
import { playerRoutes } from "./players/routes.ts";
import type { Services } from "./services.ts";
import { runExpiry } from "./sessions/expiry.ts";
import { createLiveSessions } from "./sessions/live.ts";
import { sessionRoutes } from "./sessions/routes.ts";
import { runTurnTimer } from "./sessions/timer.ts";
import { socialRoutes } from "./social/routes.ts";
import { openStore } from "./store/store.ts";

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
  await app.register(healthRoutes, services);
  await servePages(app, services);

  await app.ready();
  return app;
}
