import ReconnectingSocket from "partysocket/ws";
// Node 20 has no WebSocket. For a browser, bundlers resolve `ws` to a stub that is never called.
import NodeWebSocket from "ws";
import type { Action } from "../../shared/protocol/requests.ts";
import { updateAfter } from "../../shared/protocol/patch.ts";
import type { ServerMessage, Update } from "../../shared/protocol/socket.ts";
import { path, type Http } from "./http.ts";
import { randomKey } from "./random-key.ts";
import { Refused } from "./refused.ts";

export interface Stream {
  /** Plays a move exactly once, however many reconnections that takes, and resolves with its update. */
  act: (action: Action) => Promise<Update>;
  /** Connects again at once: for when the device has slept or changed network. */
  reconnect: () => void;
  /** Stops for good. A move that is still unanswered is rejected, though it may have been played. */
  close: () => void;
}

export interface StreamListener {
  /** Gets the session as it is now, with the events since the last update. */
  update(update: Update): void;
  /** The connection is down. The next update says that it is back. */
  disconnected?(): void;
  /** The server will not show this session to this player. Nothing more will come. */
  refused?(refusal: Refused): void;
}

interface Pending {
  message: string;
  resolve: (update: Update) => void;
  reject: (refusal: Refused) => void;
}

const ANSWER_TIMEOUT_MS = 6000;

/** Follows a session across any number of broken connections. Each event is heard once. */
export function openStream(
  { serverUrl, tokens }: Http,
  id: string,
  listener: StreamListener,
  options: { after: number; recent?: boolean; WebSocket: unknown },
): Stream {
  const url = serverUrl.replace(/^http/, "ws") + path`/sessions/${id}/stream`;
  const socket = new ReconnectingSocket(url, [], {
    WebSocket: options.WebSocket ?? ("WebSocket" in globalThis ? undefined : NodeWebSocket),
    minReconnectionDelay: 300,
    maxReconnectionDelay: 3000,
    maxEnqueuedMessages: 0,
  });
  const pending = new Map<string, Pending>();
  let { after } = options;
  /** The next patch starts from it. */
  let last: Update | undefined;
  /** Why the stream has ended, once it has. */
  let ended: Refused | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;

  socket.addEventListener("open", () => {
    socket.send(
      JSON.stringify({
        type: "hello",
        token: tokens.get(),
        after,
        patches: true,
        recent: options.recent,
      }),
    );
    // A move that did arrive before the break is recognised by its ref, and not played again.
    for (const { message } of pending.values()) socket.send(message);
    expectAnswers();
  });
  socket.addEventListener("close", () => ended ?? listener.disconnected?.());
  socket.addEventListener("message", ({ data }) => hear(JSON.parse(String(data)) as ServerMessage));

  function hear(message: ServerMessage): void {
    const asked = message.ref === undefined ? undefined : pending.get(message.ref);
    if (message.ref !== undefined) pending.delete(message.ref);
    expectAnswers();

    if (message.type !== "error") {
      const update = (last =
        message.type === "update" ? message : last && updateAfter(last, message));
      if (!update) return socket.reconnect();
      after = update.events.at(-1)?.seq ?? after;
      listener.update(update);
      asked?.resolve(update);
    } else if (asked) {
      asked.reject(new Refused(message));
    } else if (message.retryAfter === undefined) {
      const refusal = new Refused(message);
      end(refusal);
      listener.refused?.(refusal);
    }
  }

  /** A socket can die without closing. Silence after a move is the sign of it. */
  function expectAnswers(): void {
    clearTimeout(watchdog);
    if (pending.size > 0) watchdog = setTimeout(() => socket.reconnect(), ANSWER_TIMEOUT_MS);
  }

  function end(reason: Refused): void {
    ended ??= reason;
    clearTimeout(watchdog);
    socket.close();
    for (const { reject } of pending.values()) reject(reason);
    pending.clear();
  }

  return {
    act: (action) =>
      new Promise((resolve, reject) => {
        if (ended) return reject(ended);
        const ref = randomKey();
        const message = JSON.stringify({ type: "action", ref, ...action });
        pending.set(ref, { message, resolve, reject });
        socket.send(message);
        expectAnswers();
      }),
    reconnect() {
      if (!ended) socket.reconnect();
    },
    close: () =>
      end(new Refused({ status: 0, code: "unreachable", detail: "The stream is closed." })),
  };
}
