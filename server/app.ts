import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from "fastify";
import { pino, type DestinationStream, type Logger } from "pino";
import { LIMITS } from "../shared/protocol/limits.ts";
import { mount, type MountOptions } from "./mount.ts";
import { answerUnknownRoutes } from "./pages/routes.ts";
import type { Config } from "./platform/config.ts";
import { answerBrokenRequest, answerWithProblem } from "./platform/http/errors.ts";
import { OnlySocketsUpgrade } from "./platform/http/upgrades.ts";
import { logRefusal } from "./platform/refusal-log.ts";

/** Loopback and the private ranges. To trust every hop would let a caller write their own address. */
const NEARBY_PROXIES = ["loopback", "uniquelocal"];

export interface AppOptions extends MountOptions {
  log?: Logger;
  /** Where the log goes if there is no `log`. The default is stdout. */
  logTo?: DestinationStream;
}

/** Builds a Fastify app that is all Guildhall, without opening a port. Closing it closes its store. */
export async function buildApp(config: Config, options: AppOptions = {}): Promise<FastifyInstance> {
  const loggerInstance: FastifyBaseLogger =
    options.log ?? pino({ level: config.LOG_LEVEL, base: null }, options.logTo ?? process.stdout);
  const app = Fastify({
    loggerInstance,
    http: {
      IncomingMessage: OnlySocketsUpgrade,
      // Node swaps this with `requestTimeout` if it is the longer, as its default is.
      headersTimeout: 10_000,
      connectionsCheckingInterval: 1000,
    },
    requestTimeout: 30_000,
    // For a caller who stops reading an answer. Sockets have pings instead.
    connectionTimeout: 120_000,
    // Fastify's own request log holds whole URLs, where a careless client may have put a token.
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.bodySize,
    return503OnClosing: false,
    trustProxy: config.TRUST_PROXY === true ? NEARBY_PROXIES : config.TRUST_PROXY,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: answerWithProblem,
    clientErrorHandler(error, socket) {
      // A browser opens spare connections, and one that it never uses has asked for nothing.
      if (error.code === "ERR_HTTP_REQUEST_TIMEOUT" && socket.bytesRead > 0)
        logRefusal(loggerInstance, { code: "too_slow", address: socket.remoteAddress });
      answerBrokenRequest(error, socket);
    },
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
