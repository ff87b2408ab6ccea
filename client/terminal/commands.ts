import type { Snapshot } from "../../shared/protocol/session.ts";
import { SPEEDS, TEXT_MODES, type Pace } from "../pace.ts";
import { textViewOf } from "./games/views.ts";
import type { Home } from "./home.ts";
import { showChoices, type Terminal } from "./telling.ts";

const HELP = [
  "Type a choice's key or its [id], and press Enter. Any key hurries the story.",
  "  /sheet        your character",
  `  /text MODE    ${TEXT_MODES.join(", ")}`,
  `  /speed N      ${SPEEDS.join(", ")}`,
  "  /quit         stop for now; the game is kept",
];

export interface Scene {
  snapshot: Snapshot;
  terminal: Terminal;
  home: Home;
}

/** The slash may be left off the commands that take nothing after them. */
export function isCommand(line: string): boolean {
  return /^(\/|(help|\?|sheet|quit|exit)$)/i.test(line);
}

/** Obeys a line that is meant for the client and not the game. None costs a turn. */
export function obey(line: string, { snapshot, terminal, home }: Scene): "quit" | undefined {
  const { screen } = terminal;
  const [command, setting = ""] = line.replace(/^\//, "").toLowerCase().split(/\s+/);

  function setPace(change: Partial<Pace>): void {
    terminal.pace = { ...terminal.pace, ...change };
    home.keepPace(terminal.pace);
    screen.line([`Text mode ${terminal.pace.mode}, speed ${terminal.pace.speed}.`, "dim"]);
  }

  const mode = TEXT_MODES.find((name) => name === setting);
  if (command === "quit" || command === "exit") return "quit";

  if (command === "text" && mode) {
    setPace({ mode });
  } else if (command === "speed" && SPEEDS.includes(Number(setting))) {
    setPace({ speed: Number(setting) });
  } else if (command === "sheet") {
    const { sheet } = textViewOf(snapshot);
    for (const row of sheet.length > 0 ? sheet : [["Your sheet is still blank."]])
      screen.line(...row);
  } else {
    for (const row of HELP) screen.line(row);
    showChoices(snapshot, screen);
  }
  return undefined;
}
