import ReconnectingSocket from "partysocket/ws";
import type { Action } from "../../shared/protocol/requests.ts";
import type { ServerMessage, Update } from "../../shared/protocol/socket.ts";
import { Refused, type Api } from "./api.ts";

export interface Stream {
  /** Resolves when the move has been played, however many reconnections that takes. */
  act: (action: Action) => Promise<void>;
  /** Connects again at once: for when the device has slept or changed network. */
  wake(): void;
  close(): void;
}

export interface StreamListener {
  update(update: Update): void;
  /** The connection is down. The next update says that it is back. */
  broken(): void;
  /** The server will not show this session to this player. Nothing more will come. */
  refused(refusal: Refused): void;
}

interface Pending {
  message: string;
  resolve: () => void;
  reject: (refusal: Refused) => void;
}

const ANSWER_MS = 6000;

/** Follows a session across any number of broken connections. Each event is heard once. */
export function openStream(
  api: Api,
  id: string,
  listener: StreamListener,
  WebSocket?: unknown,
): Stream {
  const url = `${api.server.replace(/^http/, "ws")}/sessions/${encodeURIComponent(id)}/stream`;
  const socket = new ReconnectingSocket(url, [], {
    WebSocket,
    minReconnectionDelay: 300,
    maxReconnectionDelay: 3000,
    maxEnqueuedMessages: 0,
  });
  const pending = new Map<string, Pending>();
  let after = 0;
  let watchdog: ReturnType<typeof setTimeout> | undefined;

  socket.addEventListener("open", () => {
    socket.send(JSON.stringify({ type: "hello", token: api.pocket.token(), after }));
    // A move that did arrive before the break is recognised by its ref, and not played again.
    for (const { message } of pending.values()) socket.send(message);
    expectAnswers();
  });
  socket.addEventListener("close", () => listener.broken());
  socket.addEventListener("message", ({ data }) => hear(JSON.parse(String(data)) as ServerMessage));

  function hear(message: ServerMessage): void {
    const asked = message.ref === undefined ? undefined : pending.get(message.ref);
    if (message.ref !== undefined) pending.delete(message.ref);
    expectAnswers();

    if (message.type === "update") {
      after = message.events.at(-1)?.seq ?? after;
      listener.update(message);
      asked?.resolve();
    } else if (asked) {
      asked.reject(new Refused(message));
    } else if (message.retryAfter === undefined) {
      close();
      for (const { reject } of pending.values()) reject(new Refused(message));
      listener.refused(new Refused(message));
    }
  }

  /** A socket can die without closing. Silence after a move is the sign of it. */
  function expectAnswers(): void {
    clearTimeout(watchdog);
    if (pending.size > 0) watchdog = setTimeout(() => socket.reconnect(), ANSWER_MS);
  }

  function close(): void {
    clearTimeout(watchdog);
    socket.close();
  }

  return {
    act: (action) =>
      new Promise((resolve, reject) => {
        const ref = randomRef();
        const message = JSON.stringify({ type: "action", ref, ...action });
        pending.set(ref, { message, resolve, reject });
        socket.send(message);
        expectAnswers();
      }),
    wake() {
      if (socket.shouldReconnect) socket.reconnect();
    },
    close,
  };
}

/** Not randomUUID, which a browser withholds from pages served over plain HTTP. */
function randomRef(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("");
}
