import type { Client, GameCard, Snapshot } from "../api/index.ts";
import type { Pace } from "../common/pace.ts";
import type { Home } from "./home.ts";
import type { Keyboard } from "./io/keyboard.ts";
import type { Screen } from "./io/screen.ts";
import { plainSheetLines } from "./plain-sheet.ts";
import type { TerminalGame, TextView } from "./plugin/terminal-game.ts";

/** What every part of the terminal client works with, for as long as one game is played. */
export interface Context {
  client: Client;
  screen: Screen;
  keyboard: Keyboard;
  home: Home;
  pace: Pace;
  /** What the server says of the game. */
  card: GameCard | undefined;
  /** The game's own terminal code, if it has any. */
  game: TerminalGame | undefined;
}

export function textViewOf(snapshot: Snapshot, { game }: Context): TextView {
  if (game && snapshot.begun) return game.draw(snapshot);
  return { status: [], sheet: plainSheetLines(snapshot.view), ending: [] };
}
