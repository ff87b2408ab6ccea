import websocket from "@fastify/websocket";
import type { FastifyInstance } from "fastify";
import type { WebSocket } from "ws";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { Services } from "../../sessions/runtime/services.ts";

export const PING_MS = 20_000;
const GOODBYE_MS = 1000;
const SERVICE_RESTART = 1012;

/** Accepts WebSockets, finds the dead ones by ping, and says goodbye when the server stops. */
export async function acceptSockets(
  app: FastifyInstance,
  { metrics, log }: Services,
): Promise<void> {
  await app.register(websocket, {
    options: { maxPayload: LIMITS.socketMessageSize },
    // ws has already begun to close the socket, with a code that names the fault.
    errorHandler: (error) => log.debug(error, "socket fault"),
    preClose(done) {
      clearInterval(pinging);
      for (const socket of server.clients) socket.close(SERVICE_RESTART, "The server is stopping.");
      setTimeout(() => server.clients.forEach((socket) => socket.terminate()), GOODBYE_MS).unref();
      server.close(() => done());
    },
  });
  const server = app.websocketServer;
  const silent = new WeakSet<WebSocket>();

  function hearPong(this: WebSocket): void {
    silent.delete(this);
  }
  server.on("connection", (socket) => socket.on("pong", hearPong));
  metrics.countSocketsWith(() => server.clients.size);

  // An accepted upgrade sends none of the reply's headers, yet its socket would keep them for life.
  app.addHook("preHandler", (request, { raw }, done) => {
    if (request.ws) for (const name of raw.getHeaderNames()) raw.removeHeader(name);
    done();
  });

  const pinging = setInterval(() => {
    for (const socket of server.clients) {
      if (silent.has(socket)) socket.terminate();
      silent.add(socket);
      socket.ping();
    }
  }, PING_MS).unref();
}
