import { readFileSync, statSync } from "node:fs";
import { printable } from "../client/terminal/io/screen.ts";
import { codeOf, messageOf } from "../server/platform/start-error.ts";
import { decodeText } from "../server/platform/decode-text.ts";

/** Far above any limit of the checkers', which word the refusal. */
const MOST_BYTES_READ = 16 * 1024 * 1024;

/** A file's text. If it cannot be read, this says why and makes the command fail. */
export async function readFile(path: string): Promise<string | undefined> {
  try {
    if (statSync(path).isDirectory()) throw new Error("it is a folder");
    if (statSync(path).size > MOST_BYTES_READ) throw new Error("it is far too big");
    return await decodeText(readFileSync(path));
  } catch (error) {
    const why = codeOf(error) === "ENOENT" ? "there is no such file" : messageOf(error);
    console.error(printable(`guildhall: ${path} cannot be read: ${why}.`));
    process.exitCode = 1;
    return undefined;
  }
}
