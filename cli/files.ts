import { readFileSync, statSync } from "node:fs";
import { printable } from "../client/terminal/io/screen.ts";
import { decodeText } from "../server/platform/decode-text.ts";
import { StartError } from "../server/platform/start-error.ts";
import { codeOf, messageOf } from "../server/platform/error-details.ts";
import type { GamePlugin, TextFile } from "../server/plugins/plugin.ts";

/** Far above any limit of the checkers', which word the refusal. */
const MAX_BYTES_READ = 16 * 1024 * 1024;

export const printError = (line: string): void => console.error(printable(`guildhall: ${line}`));

/** A file that people write for a game, and the game that reads it. */
export async function readGameFile(
  path: string,
  games: GamePlugin[],
): Promise<TextFile & { game: GamePlugin }> {
  const file = { path, text: await decodeText(readBytes(path)) };
  const game = games.find(({ files }) => files?.claims(file));
  if (game) return { ...file, game };
  throw new StartError(`${path} is not a kind of file that any game here reads.`);
}

/** Throws a `StartError` that says why, if the file cannot be read. */
export function readBytes(path: string): Buffer {
  try {
    if (statSync(path).isDirectory()) throw new Error("it is a folder");
    if (statSync(path).size > MAX_BYTES_READ) throw new Error("it is far too big");
    return readFileSync(path);
  } catch (error) {
    const why = codeOf(error) === "ENOENT" ? "there is no such file" : messageOf(error);
    throw new StartError(`${path} cannot be read: ${why}.`);
  }
}
