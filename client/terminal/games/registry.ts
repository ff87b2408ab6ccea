import { readdirSync } from "node:fs";
import { extname } from "node:path";
import { isRecord } from "../../../shared/protocol/patch.ts";
import type { TerminalGame } from "../plugin/terminal-game.ts";

/** A game's terminal code, if it has a folder here. The id comes from a server, so it must be in the listing. */
export async function loadTerminalGame(id: string): Promise<TerminalGame | undefined> {
  const listing = readdirSync(new URL(".", import.meta.url), { withFileTypes: true });
  if (!listing.some((entry) => entry.isDirectory() && entry.name === id)) return undefined;

  // The extension is this file's own: .ts from the source, and .js from dist/.
  const file = new URL(`${id}/view${extname(import.meta.url)}`, import.meta.url);
  const module: unknown = await import(file.href);
  if (isRecord(module) && isTerminalGame(module.view)) return module.view;
  throw new Error(`${file.href} must export a TerminalGame called "view".`);
}

const isTerminalGame = (value: unknown): value is TerminalGame =>
  isRecord(value) && typeof value.draw === "function";
