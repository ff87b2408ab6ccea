import { resolve } from "node:path";
import { Option } from "commander";
import { StartError } from "../server/platform/start-error.ts";
import { messageOf } from "../server/platform/error-details.ts";
import { assertGame } from "../server/plugins/contract.ts";
import type { GamePlugin } from "../server/plugins/plugin.ts";
import { isRecord } from "../shared/protocol/patch.ts";
import { printError, readBytes } from "./files.ts";

/** Fewer than `guildhall check` plays, so that a start stays quick. */
const QUICK_LOOK = { games: 2, maxMoves: 300, mustEnd: false };

export const gameOption = (description: string): Option =>
  new Option("--game <file>", `${description}; repeatable`).argParser(
    (file, earlier: string[] = []) => [...earlier, file],
  );

export const isGameModule = (path: string): boolean => /\.[cm]?[jt]s$/i.test(path);

/**
 * The built-in games, and after them those in these files. A game that breaks a law is reported and served all
 * the same: a law added in a later release must not stop a server that was running.
 */
export async function gamesWith(paths: string[]): Promise<GamePlugin[]> {
  const { builtInGames } = await import("../server/games/registry.ts");
  const games = await builtInGames();
  for (const path of paths) {
    const game = await loadGameModule(path, games);
    games.push(game);

    const { checkLaws } = await import("../shared/testing/index.ts");
    // A game with a back end may need it to start at all.
    const [broken] = game.backend ? [] : checkLaws(game, QUICK_LOOK);
    if (broken) printError(`${path}: warning: ${explain(broken, path)}`);
  }
  return games;
}

/** The game that a JavaScript or TypeScript file exports by default. Whatever is wrong is said in one line. */
export async function loadGameModule(path: string, taken: GamePlugin[]): Promise<GamePlugin> {
  readBytes(path);
  const exported = await importModule(path).catch((error: unknown) => {
    throw new StartError(`${path} ${whyNotLoaded(error)}`);
  });
  const game = isRecord(exported) && "default" in exported ? exported.default : undefined;
  if (game === undefined)
    throw new StartError(`${path} has no default export. End it with "export default yourGame".`);

  assertGame(game, taken, `${path}: its game`);
  return game;
}

/** A broken law's message, with the place in the game's file if an error was thrown from there. */
export function explain({ message, cause }: Error, path: string): string {
  const frames = cause instanceof Error ? (cause.stack?.split("\n") ?? []) : [];
  const frame = frames.find((line) => /^\s+at /.test(line) && line.includes(`${resolve(path)}:`));
  const [, line] = /:(\d+):\d+\)?$/.exec(frame ?? "") ?? [];
  return line ? `${message} See line ${line}.` : message;
}

/** The file may be anywhere, so it is lent this copy of Guildhall and of zod, and needs no project around it. */
async function importModule(path: string): Promise<unknown> {
  const { createJiti } = await import("jiti");
  const virtualModules = {
    guildhall: await import("../server/index.ts"),
    "guildhall/game": await import("../shared/index.ts"),
    zod: await import("zod"),
  };
  const options = { virtualModules, fsCache: false, interopDefault: false };
  const exported = await createJiti(import.meta.url, options).import(resolve(path));
  return /\.c[jt]s$/i.test(path) && !(isRecord(exported) && exported.default)
    ? { default: exported }
    : exported;
}

function whyNotLoaded(error: unknown): string {
  const [cause = "", place = ""] = messageOf(error)
    .split("\n")
    .map((line) => line.trim());
  const sentence = cause.replace(/^ParseError: /, "").replace(/\.$/, "");
  return cause.startsWith("ParseError")
    ? `does not parse: ${sentence}, at ${place}.`
    : `cannot be loaded: ${sentence}.`;
}
