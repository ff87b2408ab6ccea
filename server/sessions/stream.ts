import type { FastifyRequest } from "fastify";
import type { RawData, WebSocket } from "ws";
import { z } from "zod";
import { ClientMessage, type Hello, type ServerMessage } from "../../shared/protocol/socket.ts";
import { parse, parseJson } from "../parsing.ts";
import { playerWithToken } from "../players/identify.ts";
import { asProblem, Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { act } from "./moves.ts";
import { stopWatching, watch, type Watcher } from "./watchers.ts";

export const HELLO_MS = 10_000;
export const MOST_BYTES_BEHIND = 1024 * 1024;
const TRY_AGAIN = 1013;
/** A refusal that ends a socket closes it with this plus its HTTP status, as in 4404. */
const REFUSED = 4000;

const HasRef = z.object({ ref: z.string() });

/** Holds one socket's conversation: a hello, then updates out and actions in. */
export function serveStream(
  services: Services,
  socket: WebSocket,
  request: FastifyRequest,
  { id, after }: { id: string; after: number },
): void {
  let watcher: Watcher | undefined;
  let dismissed = false;
  const inOrder = createInbox(socket);

  async function greet(hello: Omit<Hello, "type">): Promise<void> {
    clearTimeout(patience);
    if (hello.token !== undefined)
      request.player = await playerWithToken(services.store, hello.token);

    const greeted: Watcher = {
      player: request.player,
      send: (update) => send(socket, update),
      dismiss: (problem) => refuse(problem, undefined, true),
    };
    await watch(services, id, greeted, hello.after ?? after);
    watcher = greeted;
  }

  async function receive(data: RawData): Promise<void> {
    let json: unknown;
    try {
      json = parseJson(bytesOf(data), "The message");
      await request.server.spend(request);
      await obey(parse(ClientMessage, json, "The message"));
    } catch (error) {
      refuse(error, HasRef.safeParse(json).data?.ref);
    }
  }

  async function obey(message: ClientMessage): Promise<void> {
    if (message.type === "hello") {
      // A client that sent its token as a header may say hello anyway.
      if (!watcher) await greet(message);
      return;
    }
    if (!watcher) throw noHello();
    await act(services, { id, player: watcher.player, action: message, key: message.ref, watcher });
  }

  /** Before the hello has been accepted, a refusal also ends the socket. */
  function refuse(error: unknown, ref?: string, final = !watcher): void {
    const { body } = asProblem(error, services.log);
    void send(socket, JSON.stringify({ type: "error", ...body, ref } satisfies ServerMessage));
    if (final) {
      dismissed = true;
      socket.close(body.retryAfter ? TRY_AGAIN : REFUSED + body.status, body.code);
    }
  }

  const patience = setTimeout(() => refuse(noHello()), HELLO_MS);
  if (request.player) inOrder(() => greet({}).catch(refuse));

  socket.on("message", (data) =>
    inOrder(async () => {
      if (!dismissed) await receive(data);
    }),
  );
  socket.on("close", () => {
    clearTimeout(patience);
    inOrder(async () => watcher && stopWatching(services, id, watcher));
  });
}

/** Runs a socket's tasks one at a time, and reads no more from it while any are waiting. */
function createInbox(socket: WebSocket): (task: () => Promise<unknown>) => void {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    socket.pause();
    const mine = last.then(task).finally(() => {
      if (last === mine) socket.resume();
    });
    last = mine;
  };
}

function send(socket: WebSocket, message: string): Promise<void> {
  // A reader this far behind loses nothing by being cut off: it resumes from its last event.
  if (socket.bufferedAmount > MOST_BYTES_BEHIND) socket.terminate();
  return new Promise((resolve) => socket.send(message, () => resolve()));
}

function bytesOf(data: RawData): Uint8Array {
  return Array.isArray(data) ? Buffer.concat(data) : new Uint8Array(data);
}

function noHello(): Problem {
  return new Problem(400, "no_hello", 'The first message must be {"type":"hello","token":"…"}.');
}
