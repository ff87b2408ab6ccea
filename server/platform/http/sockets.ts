import websocket from "@fastify/websocket";
import type { FastifyInstance } from "fastify";
import type { WebSocket } from "ws";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { Metrics } from "../metrics.ts";
import { logRefusal } from "../refusal-log.ts";

export const PING_MS = 20_000;
/** What may wait to be read by one socket, and by all of them together. */
export const MAX_BYTES_BEHIND = { each: 1024 * 1024, all: 64 * 1024 * 1024 };
const BACKLOG_CHECK_MS = 1000;
const GOODBYE_MS = 1000;
const SERVICE_RESTART = 1012;

declare module "fastify" {
  interface FastifyInstance {
    /** Pings this socket from now on, and closes it when it falls silent or the server stops. */
    trackSocket(socket: WebSocket): void;
  }
}

/** Accepts WebSockets, finds the dead ones by ping, and says goodbye when the server stops. */
export async function acceptSockets(app: FastifyInstance, metrics: Metrics): Promise<void> {
  const sockets = new Set<WebSocket>();
  const silent = new WeakSet<WebSocket>();

  function onPong(this: WebSocket): void {
    silent.delete(this);
  }
  function onClose(this: WebSocket): void {
    sockets.delete(this);
  }
  app.decorate("trackSocket", (socket: WebSocket) => {
    sockets.add(socket.on("pong", onPong).on("close", onClose));
  });
  metrics.countSocketsWith(() => sockets.size);

  const pinging = setInterval(() => {
    for (const socket of sockets) {
      if (silent.has(socket)) socket.terminate();
      silent.add(socket);
      socket.ping();
    }
  }, PING_MS).unref();

  const checking = setInterval(() => dropSlowReaders(app, sockets), BACKLOG_CHECK_MS).unref();

  app.addHook("preClose", async () => {
    clearInterval(pinging);
    clearInterval(checking);
    for (const socket of sockets) socket.close(SERVICE_RESTART, "The server is stopping.");
    setTimeout(() => sockets.forEach((socket) => socket.terminate()), GOODBYE_MS).unref();
  });

  // An app that Guildhall is registered in may take WebSockets already, and only one plugin can.
  if (!app.hasDecorator("websocketServer")) {
    await app.register(websocket, {
      // One message a turn of the event loop, or a flood of tiny ones would be handled all at once.
      options: { maxPayload: LIMITS.socketMessageSize, allowSynchronousEvents: false },
      // ws has already begun to close the socket, with a code that names the fault.
      errorHandler: (error) => app.log.debug(error, "socket fault"),
      preClose(done) {
        const server = app.websocketServer;
        for (const socket of server.clients) if (!sockets.has(socket)) socket.terminate();
        server.close(() => done());
      },
    });
  }

  // An accepted upgrade sends none of the reply's headers, yet its socket would keep them for life.
  app.addHook("preHandler", (request, { raw }, done) => {
    if (request.ws) for (const name of raw.getHeaderNames()) raw.removeHeader(name);
    done();
  });
}

/** Those furthest behind go first. They lose nothing, since each resumes from its last event. */
function dropSlowReaders({ log }: FastifyInstance, sockets: Set<WebSocket>): void {
  const behind = [];
  for (const socket of sockets) if (socket.bufferedAmount > 0) behind.push(socket);

  let total = 0;
  for (const socket of behind.sort((one, other) => one.bufferedAmount - other.bufferedAmount)) {
    total += socket.bufferedAmount;
    if (total <= MAX_BYTES_BEHIND.all) continue;
    logRefusal(log, { code: "too_slow", reason: "Too much was waiting for slow sockets." });
    socket.terminate();
  }
}
