// What a site without a server keeps in the browser: the game in progress, and the game's memory of the player.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { upgradeMemory, type Game } from "../../../shared/engine/game.ts";
import { replayMatch, type Step } from "../../../shared/engine/match.ts";
import type { Replay } from "../../../shared/protocol/session.ts";
import { randomKey } from "../../api/random-key.ts";
import { recall, remember } from "../shell/storage.ts";

const PLAYER_NAME = "Wanderer";
const DAMAGED_GAME = "Your saved game could not be read, so this is a new one.";
const DAMAGED_MEMORY = "The record of your earlier games could not be read, so it starts afresh.";
const NOT_KEPT = "This browser is keeping nothing, so the game lasts until you close the page.";

/** A game is saved as its seed and moves, and is played through again to be read. */
export interface SavedGame extends Step {
  replay: Replay;
}

/** Gives the id of the game to show, and anything that the player should be told about it. */
export function resumeOrBegin(game: Game): { id: string; warning?: string } {
  const saved = loadGame(game);
  if (saved) return { id: saved.replay.seed };

  const memory = loadMemory(game);
  const gameWasDamaged = recall(gameKey(game)) !== undefined;
  const memoryWasDamaged = memory === undefined && recall(memoryKey(game)) !== undefined;
  if (memoryWasDamaged) remember(memoryKey(game), undefined);

  const seed = randomKey();
  const setup = { seats: [{ name: PLAYER_NAME, memory }], options: {} };
  const { id, version } = game;
  const kept = saveGame(game, { game: id, version, seed, setup, moves: [], documents: {} });

  const warnings = [
    gameWasDamaged && DAMAGED_GAME,
    memoryWasDamaged && DAMAGED_MEMORY,
    !kept && NOT_KEPT,
  ];
  return { id: seed, warning: warnings.filter(Boolean).join(" ") };
}

export function loadGame(game: Game): SavedGame | undefined {
  const replay = read(gameKey(game)) as Replay | undefined;
  return replay?.version === game.version ? { replay, ...replayMatch(game, replay) } : undefined;
}

/** Tells whether it will outlast this visit. */
export const saveGame = (game: Game, replay: Replay): boolean => write(gameKey(game), replay);

export const forgetGame = (game: Game): boolean => remember(gameKey(game), undefined);

/** Adds a game that has just ended to the memory. */
export function saveMemory(game: Game, state: unknown): void {
  if (!game.memory) return;
  const value = game.memory.next(state, 0, loadMemory(game));
  write(memoryKey(game), { version: game.memory.version, value });
}

function loadMemory(game: Game): unknown {
  const stored = read(memoryKey(game)) as { version: number; value: unknown } | undefined;
  return stored && game.memory && upgradeMemory(game, stored.value, stored.version);
}

const gameKey = ({ id }: Game) => `site.${id}.game`;
const memoryKey = ({ id }: Game) => `site.${id}.memory`;

/** The checksum finds damage of any kind, so that what passes it can be trusted to have its shape. */
function write(key: string, value: object): boolean {
  const json = JSON.stringify(value);
  return remember(key, `${checksum(json)} ${json}`);
}

function read(key: string): unknown {
  const [, sum, json = ""] = /^(\S+) (.*)$/s.exec(recall(key) ?? "") ?? [];
  return sum === checksum(json) ? JSON.parse(json) : undefined;
}

const checksum = (text: string): string => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 16);
