import { Semaphore } from "async-mutex";
import type { FastifyRequest } from "fastify";
import type { RawData, WebSocket } from "ws";
import { z } from "zod";
import { ClientMessage, type Hello, type ServerMessage } from "../../../shared/protocol/socket.ts";
import { logIfForLoad } from "../../platform/http/errors.ts";
import { MAX_BYTES_BEHIND } from "../../platform/http/sockets.ts";
import { parse, parseJson } from "../../platform/parse.ts";
import { playerWithToken } from "../../players/identify.ts";
import type { Player } from "../../players/repository.ts";
import { claimOfScreen, screenOnly, type ScreenClaim } from "../../players/screen-tokens.ts";
import { refuseStranger } from "../../players/strangers.ts";
import { asProblem, Problem } from "../../platform/problem.ts";
import type { Services } from "../runtime/services.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { act } from "../commands/act.ts";
import { stopWatching, watch } from "./watchers.ts";
import type { Watcher } from "../runtime/live-session.ts";

const HELLO_MS = 10_000;
const TOO_BIG = 1009;
const TRY_AGAIN = 1013;
/** A refusal that ends a socket closes it with this plus its HTTP status, as in 4404. */
const REFUSED = 4000;

const HasRef = z.object({ ref: z.string() });

/** One socket's conversation: a hello, then updates out and actions in. */
export class SessionSocket implements Watcher {
  patches: boolean | undefined;
  shown: Watcher["shown"];
  readonly #services: Services;
  readonly #socket: WebSocket;
  readonly #request: FastifyRequest;
  readonly #id: string;
  readonly #after: number;
  readonly #tasks = new Semaphore(1);
  #phase: "awaiting hello" | "watching" | "dismissed" = "awaiting hello";
  #helloTimeout: NodeJS.Timeout | undefined;

  constructor(
    services: Services,
    socket: WebSocket,
    request: FastifyRequest,
    { id, after }: { id: string; after: number },
  ) {
    this.#services = services;
    this.#socket = socket;
    this.#request = request;
    this.#id = id;
    this.#after = after;
  }

  get player(): Player | undefined {
    return this.#request.player;
  }

  get screen(): ScreenClaim | undefined {
    return this.#request.screen;
  }

  serve(): void {
    if (this.player ?? this.screen)
      this.#enqueue(() => this.#greet({}).catch((error) => this.#refuse(error)));
    else this.#helloTimeout = setTimeout(() => this.#refuse(noHello()), HELLO_MS);

    this.#socket.on("message", (data) => this.#enqueue(() => this.#receive(data)));
    this.#socket.on("close", () => {
      clearTimeout(this.#helloTimeout);
      this.#enqueue(async () => stopWatching(this.#services, this.#id, this));
    });
  }

  send(message: string, sent?: (error?: Error) => void): void {
    // A reader this far behind loses nothing by being cut off: it resumes from its last event.
    const socket = this.#socket;
    if (socket.bufferedAmount > MAX_BYTES_BEHIND.each && socket.readyState === socket.OPEN) {
      logIfForLoad(this.#request, new Problem(408, "too_slow", "The socket is not read.").body);
      socket.terminate();
    }
    socket.send(message, sent);
  }

  dismiss(problem: Problem): void {
    this.#phase = "dismissed";
    this.#refuse(problem);
  }

  /** Runs this socket's tasks one at a time, and reads no more from it while any wait. A task must not reject. */
  #enqueue(task: () => Promise<unknown>): void {
    if (this.#tasks.isLocked()) this.#socket.pause();
    void this.#tasks.acquire().then(task).then(this.#endTask);
  }

  readonly #endTask = (): void => {
    this.#tasks.release();
    if (this.#socket.isPaused && !this.#tasks.isLocked()) this.#socket.resume();
  };

  async #receive(data: RawData): Promise<void> {
    if (this.#phase === "dismissed") return;
    const bytes = bytesOf(data);
    // An app that Guildhall is registered in may allow larger messages than this.
    if (bytes.length > LIMITS.socketMessageSize) return this.#socket.close(TOO_BIG);

    let json: unknown;
    try {
      try {
        json = parseJson(bytes, "The message");
      } finally {
        // One that cannot be read counts too.
        await this.#request.server.spend(this.#request);
      }
      await this.#handle(parse(ClientMessage, json, "The message"));
    } catch (error) {
      this.#refuse(error, HasRef.safeParse(json).data?.ref);
    }
  }

  #handle(message: ClientMessage): Promise<unknown> | undefined {
    const greeted = this.#phase !== "awaiting hello";
    if (message.type === "hello") return greeted ? this.#greetAgain(message) : this.#greet(message);
    if (!greeted) throw noHello();
    if (this.screen) throw screenOnly();

    const { player } = this;
    const request = { id: this.#id, player, action: message, key: message.ref, watcher: this };
    return act(this.#services, request);
  }

  async #greet({
    token,
    after = this.#after,
    patches,
    recent,
  }: Omit<Hello, "type">): Promise<void> {
    this.patches = patches;
    clearTimeout(this.#helloTimeout);
    this.#helloTimeout = undefined;
    if (token !== undefined) {
      this.#request.screen = claimOfScreen(token);
      if (!this.screen) this.#request.player = await playerWithToken(this.#services.store, token);
    }
    if (!this.screen) refuseStranger(this.#services.config, this.player);
    this.#request.socketPlace?.greet(this.player);

    await watch(this.#services, this.#id, this, recent && after === 0 ? "recent" : after);
    if (this.#phase === "awaiting hello") this.#phase = "watching";
  }

  /** A client that sent its token as a header may say hello anyway, but too late to say where to begin. */
  #greetAgain({ after = this.#after, patches = this.patches }: Hello): undefined {
    if (patches !== this.patches) [this.patches, this.shown] = [patches, undefined];
    if (after === this.#after) return;
    const detail =
      'This stream has begun, so "after" comes too late. With an Authorization header, put ?after= in the URL.';
    throw new Problem(400, "late_hello", detail);
  }

  /** Before the hello has been accepted, a refusal also ends the socket. */
  #refuse(error: unknown, ref?: string): void {
    const { body } = asProblem(error, this.#services.log);
    logIfForLoad(this.#request, body);
    this.send(JSON.stringify({ type: "error", ...body, ref } satisfies ServerMessage));
    if (this.#phase === "watching") return;

    this.#phase = "dismissed";
    this.#socket.close(body.retryAfter ? TRY_AGAIN : REFUSED + body.status, body.code);
  }
}

function bytesOf(data: RawData): Uint8Array {
  if (Array.isArray(data)) return Buffer.concat(data);
  return data instanceof ArrayBuffer ? new Uint8Array(data) : data;
}

function noHello(): Problem {
  return new Problem(400, "no_hello", 'The first message must be {"type":"hello","token":"…"}.');
}
