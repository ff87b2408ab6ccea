import { createInterface, type CompleterResult } from "node:readline";
import { PassThrough } from "node:stream";
import { Hotkeys, type Editing } from "./hotkeys.ts";
import { textOf, type Answer, type Keyboard, type Prompt, type Typing } from "./keyboard.ts";
import { printable } from "./screen.ts";
import { isEnter, TypedKeys, type Press } from "./typed-keys.ts";

const PROMPT_REFRESH_MS = 250;

/** A person's keyboard. Keys that come before their question are kept for it. */
export function terminalKeyboard(input: NodeJS.ReadStream, output: NodeJS.WriteStream): Keyboard {
  const keys = new TypedKeys(input);
  const steps = new Hotkeys(keys.waiting);
  let history: string[] = [];
  let draft = "";
  let ended = false;

  /** Enter or a space, before any line is begun, only hurries the story. It must not pick anything. */
  function dropHurrying(): void {
    const { waiting } = keys;
    const hurries = (press: Press) =>
      isEnter(press) || press.key.name === "space" || press.key.name === "escape";
    while (draft === "" && waiting[0] && hurries(waiting[0])) waiting.shift();
  }

  function ask(
    prompt: Prompt,
    interruption?: AbortSignal,
    { complete, hotkeys }: Typing = {},
    kind?: "secret" | "pause",
  ): Promise<Answer> {
    if (ended) return Promise.resolve("ended");
    if (interruption?.aborted) return Promise.resolve("interrupted");
    dropHurrying();
    steps.offer(hotkeys);
    const secret = kind === "secret";

    const completer =
      complete && ((line: string): CompleterResult => [complete(line).map(printable), line]);
    // The editor is handed one key at a time, so that those after its line stay for the next.
    const editor = createInterface({
      input: new PassThrough(),
      terminal: true,
      output: secret ? undefined : output,
      history: secret ? [] : history,
      completer,
      prompt: textOf(prompt),
    });
    if (!secret) editor.on("history", (lines) => (history = lines));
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
        keys.listener = undefined;
        steps.withdraw();
        clearInterval(refresh);
        interruption?.removeEventListener("abort", interrupt);
        editor.close();
      }
      function interrupt(): void {
        draft = editor.line;
        output.cursorTo(0);
        output.clearLine(0);
        finish("interrupted");
      }
      const editing: Editing = {
        isEmpty: () => editor.line === "",
        write: ({ text = "", key }) => editor.write(text, key),
        answer(line, { text = "" }) {
          output.write(`${text}\n`);
          finish({ line });
        },
      };
      function type(press: Press): true {
        if (kind === "pause" && editing.isEmpty() && press.key.name === "space")
          editing.answer("", press);
        else if (secret) editing.write(press);
        else steps.type(press, editing);
        return true;
      }
      editor.once("line", (line) => finish({ line }));
      editor.once("close", () => finish("ended"));
      interruption?.addEventListener("abort", interrupt);

      keys.listener = type;
      for (let next; keys.listener === type && (next = keys.waiting.shift());) type(next);
    });
  }

  async function skippable(task: (hurry: AbortSignal) => Promise<void>): Promise<void> {
    const hurry = new AbortController();
    if (ended || keys.waiting.length > 0) hurry.abort();
    dropHurrying();

    keys.listener = ({ key }) => {
      ended ||= Boolean(key.ctrl) && key.name === "c";
      hurry.abort();
      return ended;
    };
    try {
      await task(hurry.signal);
    } finally {
      keys.listener = undefined;
    }
  }

  async function pause(prompt: string): Promise<void> {
    dropHurrying();
    if (draft !== "" || keys.waiting.length > 0) return;
    const answer = await ask(prompt, undefined, {}, "pause");
    if (answer === "ended") ended = true;
    else if (answer !== "interrupted" && answer.line.trim() !== "") keys.putBack(answer.line);
  }

  return {
    interactive: true,
    ask,
    async askSecret(prompt) {
      output.write(textOf(prompt));
      return ask("", undefined, {}, "secret").finally(() => output.write("\n"));
    },
    pause,
    skippable,
    hasDraft: () => draft !== "",
    close: () => keys.close(),
  };
}
