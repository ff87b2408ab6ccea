import { PassThrough } from "node:stream";
import { onTestFinished } from "vitest";
import { terminalKeyboard } from "../../client/terminal/io/terminal-keyboard.ts";

/** A person's keyboard, on streams that stand in for a terminal. */
export function fakeTerminal() {
  const input = Object.assign(new PassThrough(), { setRawMode: () => input });
  const output = Object.assign(new PassThrough(), { cursorTo() {}, clearLine() {} });
  let printed = "";
  output.on("data", (text) => (printed += text));
  const keyboard = terminalKeyboard(input, output);
  onTestFinished(() => keyboard.close());

  async function type(keys) {
    input.write(keys);
    await new Promise((resolve) => setImmediate(resolve));
  }
  return { keyboard, output, type, printed: () => printed };
}
