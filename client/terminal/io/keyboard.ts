import { createInterface } from "node:readline";
import { printable, type Output } from "./screen.ts";

/** A typed line, or why there is none. */
export type Answer = { line: string } | "interrupted" | "ended";

/** One that is a function is drawn again as it changes, as a countdown does. */
export type Prompt = string | (() => string);

/** What a game adds to the editing of a line. */
export interface Typing {
  /** For Tab: the whole lines that this one might become. */
  complete?: (line: string) => string[];
  /** By a key's name: the line that it stands for when it is the first key, with no Enter. */
  hotkeys?: Record<string, string>;
}

export interface Keyboard {
  /** Whether a person is typing, and not a script. */
  interactive: boolean;
  /** Asks for a line. When `interruption` is aborted, what was typed so far is kept for the next question. */
  ask(prompt: Prompt, interruption?: AbortSignal, typing?: Typing): Promise<Answer>;
  /** Asks for a line that is neither shown nor remembered. */
  askSecret(prompt: string): Promise<Answer>;
  /** Waits for Enter or a space, unless the next answer has been typed already. */
  pause(prompt: string): Promise<void>;
  /** Whether an interruption has left a line half typed. */
  hasDraft(): boolean;
  /** Runs a task with a signal that any key aborts. */
  skippable(task: (hurry: AbortSignal) => Promise<void>): Promise<void>;
  close(): void;
}

export const textOf = (prompt: Prompt): string =>
  printable(typeof prompt === "string" ? prompt : prompt());

/** Reads a script's lines as they are needed, and echoes them so that the output is a transcript. */
export function pipedKeyboard(input: NodeJS.ReadableStream, output: Output): Keyboard {
  const reader = createInterface({ input, crlfDelay: Infinity });
  const lines = reader[Symbol.asyncIterator]();

  async function read(prompt: Prompt, echo: boolean): Promise<Answer> {
    const next = await lines.next();
    if (next.done) return "ended";
    output.write(`${textOf(prompt)}${echo ? printable(next.value) : ""}\n`);
    return { line: next.value };
  }

  return {
    interactive: false,
    ask: (prompt) => read(prompt, true),
    askSecret: (prompt) => read(prompt, false),
    pause: () => Promise.resolve(),
    hasDraft: () => false,
    skippable: (task) => task(AbortSignal.abort()),
    close: () => reader.close(),
  };
}

/** Asks until it gets a yes or a no. Enter alone means `usual`. Any other line goes to `otherwise`. */
export async function confirm(
  keyboard: Keyboard,
  question: string,
  usual: boolean,
  otherwise?: (line: string) => Promise<"quit" | undefined>,
): Promise<boolean> {
  const answer = await keyboard.ask(`${question} ${usual ? "[Y/n]" : "[y/N]"} `);
  if (typeof answer === "string") return false;

  const word = answer.line.trim().toLowerCase();
  if (word === "") return usual;
  if (/^(y|yes|n|no)$/.test(word)) return word.startsWith("y");
  if ((await otherwise?.(answer.line.trim())) === "quit") return false;
  return confirm(keyboard, question, usual, otherwise);
}
