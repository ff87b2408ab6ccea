import { once } from "node:events";
import { Agent, request, type IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import type { Connection } from "../../server/platform/store/sqlite/connection.ts";
import type { Snapshot, Welcome } from "../../shared/protocol/session.ts";

/** A guest who is refused tries again this soon, whatever they are told. */
const RETRY_MS = 10;

/** One caller of the server, who counts the answers that they get. */
export class Guest {
  readonly url: string;
  /** The server's own database, for making long histories quickly. */
  readonly db: Connection;
  readonly answers = new Map<string, number>();
  token = "";
  readonly #agent = new Agent({ keepAlive: true });

  constructor(url: string, db: Connection) {
    this.url = url;
    this.db = db;
  }

  /** For a request that must succeed. */
  async call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const response = await this.#send(method, path, body);
    const text = Buffer.concat(await response.toArray()).toString();
    if (Number(response.statusCode) >= 300) throw new Error(`${path}: ${text.slice(0, 300)}`);
    return JSON.parse(text || "{}") as Answer;
  }

  open(wanted: object = {}): Promise<Welcome> {
    return this.call("POST", "/sessions", wanted);
  }

  /** Takes the first choice each time, to the end. Gives the game's id. */
  async play(wanted: object): Promise<string> {
    let now: Snapshot = await this.open(wanted);
    while (now.status === "playing") {
      const [{ id: choice, input } = {}] = now.choices;
      const text = input?.kind === "text" ? input.suggestions?.[0] : undefined;
      now = await this.call("POST", `/sessions/${now.id}/action`, { choice, text });
    }
    return now.id;
  }

  /** Throws the answer away unread, so that the guest takes little of the machine from the server. */
  async hit(method: string, path: string, body?: object | string): Promise<number> {
    const response = await this.#send(method, path, body);
    await once(response.resume(), "end");
    const status = Number(response.statusCode);
    if (status === 429 || status === 503) await sleep(RETRY_MS);
    return status;
  }

  socket(id: string): WebSocket {
    return new WebSocket(`${this.url.replace("http", "ws")}/sessions/${id}/stream`);
  }

  /** Follows a game from its first event to its last. */
  async resume(id: string): Promise<void> {
    const socket = this.socket(id);
    await once(socket, "open");
    socket.send(JSON.stringify({ type: "hello", token: this.token }));
    await new Promise<void>((resolve, reject) => {
      socket.on("close", (code) => reject(new Error(`The socket closed with ${code}.`)));
      socket.on("message", (data: Buffer) => {
        this.count("update");
        if (!data.subarray(-20).includes('"more":true')) resolve();
      });
    });
    socket.terminate();
  }

  count(answer: string): void {
    this.answers.set(answer, (this.answers.get(answer) ?? 0) + 1);
  }

  async #send(method: string, path: string, body?: object | string): Promise<IncomingMessage> {
    const headers = this.token ? { authorization: `Bearer ${this.token}` } : {};
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(this.url + path, { method, headers, agent: this.#agent }, resolve)
        .on("error", reject)
        .end(typeof body === "object" ? JSON.stringify(body) : body);
    });
    this.count(String(response.statusCode));
    return response;
  }
}
