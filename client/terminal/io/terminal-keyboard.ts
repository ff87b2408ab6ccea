import { createInterface, type CompleterResult } from "node:readline";
import { PassThrough } from "node:stream";
import { textOf, type Answer, type Keyboard, type Prompt, type Typing } from "./keyboard.ts";
import { printable } from "./screen.ts";
import { isEnter, TypedKeys, type Press } from "./typed-keys.ts";

const PROMPT_REFRESH_MS = 250;

/** A person's keyboard. Keys that come before their question are kept for it. */
export function terminalKeyboard(input: NodeJS.ReadStream, output: NodeJS.WriteStream): Keyboard {
  const keys = new TypedKeys(input);
  let history: string[] = [];
  let draft = "";
  let ended = false;
  let lastHotkeys: Typing["hotkeys"];

  /** Enter or a space, before any line is begun, only hurries the story. It must not pick anything. */
  function dropHurrying(): void {
    const { waiting } = keys;
    const hurries = (press: Press) =>
      isEnter(press) || press.key.name === "space" || press.key.name === "escape";
    while (draft === "" && waiting[0] && hurries(waiting[0])) waiting.shift();
  }

  /** Returns whether the waiting keys may be read as hotkeys. Steps never become words, nor words steps. */
  function changeHotkeys(hotkeys: Typing["hotkeys"]): boolean {
    const allAmong = (some: Typing["hotkeys"]) =>
      keys.waiting.every(({ key }) => some?.[key.name ?? ""] !== undefined);
    if (!hotkeys && allAmong(lastHotkeys)) keys.waiting.length = 0;
    const live = lastHotkeys !== undefined || allAmong(hotkeys);
    lastHotkeys = hotkeys;
    return live;
  }

  function ask(
    prompt: Prompt,
    interruption?: AbortSignal,
    { complete, hotkeys }: Typing = {},
    secret = false,
  ): Promise<Answer> {
    if (ended) return Promise.resolve("ended");
    if (interruption?.aborted) return Promise.resolve("interrupted");
    dropHurrying();
    let hotkeysLive = changeHotkeys(hotkeys);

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
      function type({ text = "", key }: Press): true {
        const isFirst = hotkeysLive && editor.line === "" && !key.ctrl;
        const line = isFirst ? hotkeys?.[key.name ?? ""] : undefined;
        if (line === undefined) {
          editor.write(text, key);
        } else {
          output.write(`${text}\n`);
          finish({ line });
        }
        return true;
      }
      editor.once("line", (line) => finish({ line }));
      editor.once("close", () => finish("ended"));
      interruption?.addEventListener("abort", interrupt);

      keys.listener = type;
      for (let next; keys.listener === type && (next = keys.waiting.shift());) type(next);
      hotkeysLive = true;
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
    const answer = await ask(prompt);
    if (answer === "ended") ended = true;
    else if (answer !== "interrupted" && answer.line.trim() !== "") keys.putBack(answer.line);
  }

  return {
    interactive: true,
    ask,
    async askSecret(prompt) {
      output.write(textOf(prompt));
      return ask("", undefined, {}, true).finally(() => output.write("\n"));
    },
    pause,
    skippable,
    hasDraft: () => draft !== "",
    close: () => keys.close(),
  };
}
