import { emitKeypressEvents, type Key } from "node:readline";

export interface Press {
  text: string | undefined;
  key: Key;
}

export const isEnter = ({ key }: Press): boolean => key.name === "return" || key.name === "enter";

/** Every key that is pressed, kept in order until something takes it. It holds the terminal until it is closed. */
export class TypedKeys {
  readonly waiting: Press[] = [];
  /** Hears each key first, and returns whether it has taken it. */
  listener: ((press: Press) => boolean) | undefined;
  readonly #input: NodeJS.ReadStream;

  constructor(input: NodeJS.ReadStream) {
    this.#input = input;
    emitKeypressEvents(input);
    input.setRawMode(true).on("keypress", this.#hear).resume();
    // A terminal that has gone can answer no more questions.
    input.once("end", () => this.#hear(undefined, { name: "c", ctrl: true }));
  }

  /** Takes back a line that was typed at the wrong question. */
  putBack(line: string): void {
    const letters = Array.from(line, (text) => ({ text, key: { name: text } }));
    this.waiting.unshift(...letters, { text: "\r", key: { name: "return" } });
  }

  close(): void {
    this.#input.setRawMode(false).off("keypress", this.#hear).pause();
  }

  readonly #hear = (text: string | undefined, key: Key): void => {
    const press = { text, key };
    if (key.ctrl && key.name === "z") return this.#suspend();
    if (this.listener?.(press)) return;
    // A raw terminal sends no signals of its own.
    if (key.ctrl && key.name === "c") return void process.kill(process.pid, "SIGINT");
    this.waiting.push(press);
  };

  #suspend(): void {
    if (process.platform === "win32") return;
    this.#input.setRawMode(false);
    process.once("SIGCONT", () => this.#input.setRawMode(true));
    process.kill(process.pid, "SIGTSTP");
  }
}
