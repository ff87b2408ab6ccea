import { createHttp, type Fetch, type Http } from "./http.ts";
import { playerCalls, type PlayerCalls } from "./players.ts";
import { sessionCalls, type SessionCalls } from "./sessions.ts";
import { openStream, type Stream, type StreamListener } from "./stream.ts";
import { memoryTokens, type TokenStore } from "./tokens.ts";

/**
 * Makes a client for one player. The first `create` or `join` makes that player a guest, so there is no
 * need to sign up. Every call rejects with a `Refused` if the server says no or cannot be reached.
 *
 * @example
 * const client = createClient("http://localhost:3000");
 * const { id, choices } = await client.create({ name: "Pip" });
 * const { events } = await client.act(id, { choice: choices[0]?.id });
 */
export function createClient(serverUrl: string, options: ClientOptions = {}): Client {
  const { tokens = memoryTokens(), fetch, WebSocket } = options;
  const http = createHttp(serverUrl.replace(/\/+$/, ""), tokens, fetch);
  return {
    ...http,
    ...sessionCalls(http),
    ...playerCalls(http),
    stream: (id, listener, { after = 0, recent } = {}) =>
      openStream(http, id, listener, { after, recent, WebSocket }),
    decodeText: async (file) => (await http.request<{ text: string }>("POST", "/text", file)).text,
  };
}

export interface ClientOptions {
  /** Where the player's token is kept. The default is memory, for as long as the client lasts. */
  tokens?: TokenStore;
  /** What requests are sent with. The default is the platform's own `fetch`. */
  fetch?: Fetch;
  /** The class that streams connect with. The default is the platform's own, or else that of `ws`. */
  WebSocket?: new (url: string) => unknown;
}

export interface Client extends Http, SessionCalls, PlayerCalls {
  /**
   * Follows a session live, until the stream is closed. It reconnects by itself, and gives each event once,
   * starting with the first or with the one after the `seq` in `after`. With `recent`, a long story
   * starts at one of its latest scenes. Updates share their unchanged parts, so do not edit one.
   */
  stream: (
    id: string,
    listener: StreamListener,
    options?: { after?: number; recent?: boolean },
  ) => Stream;
  /** Has the server read a file as text, whatever its encoding. */
  decodeText: (file: Blob) => Promise<string>;
}
