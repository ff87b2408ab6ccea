import type { WebSocket } from "ws";

type Task = () => Promise<unknown>;

/** Runs a socket's tasks one at a time, and reads no more from it while any are waiting their turn. */
export class Inbox {
  readonly #socket: WebSocket;
  #last: Promise<unknown> | undefined;

  constructor(socket: WebSocket) {
    this.#socket = socket;
  }

  /** A task must not reject. */
  add(task: Task): void {
    if (this.#last) this.#socket.pause();
    const mine: Promise<void> = (this.#last?.then(task) ?? task()).then(() => {
      if (this.#last !== mine) return;
      this.#last = undefined;
      if (this.#socket.isPaused) this.#socket.resume();
    });
    this.#last = mine;
  }
}
