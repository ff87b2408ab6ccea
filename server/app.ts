import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from "fastify";
import { pino, type Logger } from "pino";
import { LIMITS } from "../shared/protocol/limits.ts";
import { mount, type MountOptions } from "./mount.ts";
import { answerUnknownRoutes } from "./pages/routes.ts";
import type { Config } from "./platform/config.ts";
import { answerBrokenRequest, answerWithProblem } from "./platform/http/errors.ts";
import { OnlySocketsUpgrade } from "./platform/http/upgrades.ts";

export interface AppOptions extends MountOptions {
  log?: Logger;
}

/** Builds a Fastify app that is all Guildhall, without opening a port. Closing it closes its store. */
export async function buildApp(config: Config, options: AppOptions = {}): Promise<FastifyInstance> {
  const loggerInstance: FastifyBaseLogger =
    options.log ?? pino({ level: config.LOG_LEVEL, base: null }, process.stdout);
  const app = Fastify({
    loggerInstance,
    http: { IncomingMessage: OnlySocketsUpgrade },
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

  try {
    await mount(app, config, options);
    answerUnknownRoutes(app, config);
    await app.ready();
  } catch (error) {
    await app.close().catch(() => undefined);
    throw error;
  }
  return app;
}
