import { createInterface, type CompleterResult, type Key } from "node:readline";
import { stripVTControlCharacters } from "node:util";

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
  /** Runs a task with a signal that any key aborts. */
  skippable(task: (hurry: AbortSignal) => Promise<void>): Promise<void>;
  close(): void;
}

const CONTROL_C = "\u0003";
const PROMPT_REFRESH_MS = 250;

const textOf = (prompt: Prompt): string =>
  printable(typeof prompt === "string" ? prompt : prompt());

export function terminalKeyboard(input: NodeJS.ReadStream, output: NodeJS.WriteStream): Keyboard {
  let history: string[] = [];
  let draft = "";
  let ended = false;
  /** Where whole commands are typed, the key that hurries the story is the first of the next. */
  let keepKeys = false;

  function ask(
    prompt: Prompt,
    interruption?: AbortSignal,
    { complete, hotkeys }: Typing = {},
  ): Promise<Answer> {
    if (ended) return Promise.resolve("ended");
    keepKeys = complete !== undefined;
    const completer =
      complete && ((line: string): CompleterResult => [complete(line).map(printable), line]);
    const editor = createInterface({
      input,
      output,
      history,
      completer,
      prompt: textOf(prompt),
    });
    editor.on("history", (lines) => (history = lines));
    editor.prompt();
    editor.write(draft);
    draft = "";
    const refresh = setInterval(() => {
      if (textOf(prompt) === editor.getPrompt()) return;
      editor.setPrompt(textOf(prompt));
      editor.prompt(true);
    }, PROMPT_REFRESH_MS);

    return new Promise((resolve) => {
      function finish(answer: Answer): void {
        resolve(answer);
        clearInterval(refresh);
        input.off("keypress", press);
        interruption?.removeEventListener("abort", interrupt);
        editor.close();
      }
      function interrupt(): void {
        draft = editor.line;
        output.cursorTo(0);
        output.clearLine(0);
        finish("interrupted");
      }
      let blank = editor.line === "";
      function press(_text: string, { name = "", ctrl }: Key): void {
        const line = blank && !ctrl ? hotkeys?.[name] : undefined;
        blank = editor.line === "";
        if (line === undefined) return;
        output.write("\n");
        finish({ line });
      }
      input.on("keypress", press);
      editor.once("line", (line) => finish({ line }));
      editor.once("close", () => finish("ended"));
      if (interruption?.aborted) interrupt();
      else interruption?.addEventListener("abort", interrupt);
    });
  }

  async function skippable(task: (hurry: AbortSignal) => Promise<void>): Promise<void> {
    const hurry = new AbortController();
    const hear = (key: Buffer) => {
      ended ||= key.includes(CONTROL_C);
      if (keepKeys) draft += stripVTControlCharacters(key.toString()).replace(/\p{Cc}/gu, "");
      hurry.abort();
    };
    if (ended) hurry.abort();

    input.setRawMode(true).on("data", hear).resume();
    try {
      await task(hurry.signal);
    } finally {
      input.setRawMode(false).off("data", hear).pause();
    }
  }

  return { interactive: true, ask, skippable, close: () => input.pause() };
}

/** Reads a script's lines as they are needed, and echoes them so that the output is a transcript. */
export function pipedKeyboard(input: NodeJS.ReadableStream, output: Output): Keyboard {
  const reader = createInterface({ input, crlfDelay: Infinity });
  const lines = reader[Symbol.asyncIterator]();

  return {
    interactive: false,
    async ask(prompt) {
      const next = await lines.next();
      if (next.done) return "ended";
      output.write(`${textOf(prompt)}${printable(next.value)}\n`);
      return { line: next.value };
    },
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
