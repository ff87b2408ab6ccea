import type { Snapshot } from "../../shared/protocol/session.ts";
import { SPEEDS, TEXT_MODES, type Pace } from "../pace.ts";
import { Refused, type Api } from "../api/api.ts";
import { textViewOf } from "./games/views.ts";
import type { Home } from "./home.ts";
import { confirm } from "./keyboard.ts";
import type { Screen } from "./screen.ts";
import { showChoices, type Terminal } from "./telling.ts";

const HOW_TO_PLAY = [
  "Type a choice's key or its [id], and press Enter. Any key hurries the story.",
];
const HELP = [
  "  /sheet        your character, or the whole party",
  `  /text MODE    ${TEXT_MODES.join(", ")}`,
  `  /speed N      ${SPEEDS.join(", ")}`,
  "  /quit         stop for now; the game is kept",
  "  /leave        give up for good; in a party, a bot plays until you resume",
];
const PARTY_HELP = [
  "  /say WORDS    chat",
  "  /kick, /mute, /unmute or /host, then a name: for the host",
];
const RATING_HELP = "  /rate STARS   give the last room from 1 to 5";
const ORDERS = ["kick", "mute", "unmute", "host"] as const;

export interface Scene {
  api: Api;
  snapshot: Snapshot;
  terminal: Terminal;
  home: Home;
}

/** The slash may be left off the commands that take nothing after them and change nothing. */
export function isCommand(line: string): boolean {
  return /^(\/|(help|\?|sheet|quit|exit)$)/i.test(line);
}

/** Obeys a line that is meant for the client and not the game. None costs a turn. */
export async function obey(line: string, scene: Scene): Promise<"quit" | undefined> {
  const { api, snapshot, terminal } = scene;
  const { screen } = terminal;
  const [, word = "", rest = ""] = /^\/?(\S*)\s*(.*)$/.exec(line) ?? [];
  const command = word.toLowerCase();
  const mode = TEXT_MODES.find((name) => name === rest.toLowerCase());
  const action = ORDERS.find((name) => name === command);
  const named = snapshot.seats.find(({ name, seat }) =>
    [name.toLowerCase(), String(seat + 1)].includes(rest.toLowerCase()),
  );

  if (command === "quit" || command === "exit") return "quit";
  if (command === "leave") return leave(scene);

  if (command === "say") await attempt(screen, () => api.chat(snapshot.id, rest));
  else if (action && named)
    await attempt(screen, () =>
      api.order(snapshot.id, { action, seat: named.seat, name: named.name }),
    );
  else if (action)
    screen.line([
      rest ? `Nobody here is called "${rest}".` : `Say whom: /${action} NAME`,
      "yellow",
    ]);
  else if (command === "text" && mode) setPace({ mode }, scene);
  else if (command === "speed" && SPEEDS.includes(Number(rest)))
    setPace({ speed: Number(rest) }, scene);
  else if (command === "rate") await rate(rest, scene);
  else if (command === "sheet") showSheet(snapshot, screen);
  else if (command === "help" || command === "?") showHelp(snapshot, screen);
  else screen.line([`"${line}" is not a command. /help lists them.`, "yellow"]);
  return undefined;
}

/** Makes a request, and prints the reason if it is refused. Tells whether it went through. */
export async function attempt(screen: Screen, request: () => Promise<unknown>): Promise<boolean> {
  try {
    await request();
    return true;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    screen.line([error.message, "yellow"]);
    return false;
  }
}

async function leave({ api, snapshot, terminal }: Scene): Promise<"quit" | undefined> {
  const { keyboard, screen } = terminal;
  const alone = snapshot.seats.filter(({ bot }) => !bot).length === 1;
  if (
    alone &&
    keyboard.interactive &&
    !(await confirm(keyboard, "Give this game up for good?", false))
  )
    return undefined;

  const left = await attempt(screen, () => api.leave(snapshot.id));
  return left && !alone ? "quit" : undefined;
}

async function rate(stars: string, { api, snapshot, terminal: { screen } }: Scene): Promise<void> {
  const room = textViewOf(snapshot).lastRoom;
  if (!room) return screen.line(["You have not been through a room to rate.", "yellow"]);
  if (!/^[1-5]$/.test(stars)) return screen.line(["Say how many stars: /rate 1 to 5", "yellow"]);

  if (await attempt(screen, () => api.rate(room.id, { stars: Number(stars) })))
    screen.line([`You gave ‘${room.title}’ ${"★".repeat(Number(stars))}.`, "dim"]);
}

function setPace(change: Partial<Pace>, { terminal, home }: Scene): void {
  terminal.pace = { ...terminal.pace, ...change };
  home.keepPace(terminal.pace);
  terminal.screen.line([`Text mode ${terminal.pace.mode}, speed ${terminal.pace.speed}.`, "dim"]);
}

function showSheet(snapshot: Snapshot, screen: Screen): void {
  const { sheet, choices = [] } = textViewOf(snapshot);
  for (const row of sheet.length > 0 ? [...sheet, ...choices] : [["Your sheet is still blank."]])
    screen.line(...row);
}

function showHelp(snapshot: Snapshot, screen: Screen): void {
  const { help = HOW_TO_PLAY, lastRoom } = textViewOf(snapshot);
  for (const row of [...help, ...HELP, ...(snapshot.size > 1 ? PARTY_HELP : [])]) screen.line(row);
  if (lastRoom) screen.line(RATING_HELP);
  showChoices(snapshot, screen);
}
