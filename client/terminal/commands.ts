import { Refused, type Snapshot } from "../api/index.ts";
import { SPEEDS, TEXT_MODES, type Pace } from "../common/pace.ts";
import { makeRoomForChoices, showChoices } from "./choices.ts";
import { textViewOf, type Context } from "./context.ts";
import { confirm } from "./io/keyboard.ts";
import type { Screen } from "./io/screen.ts";
import type { GameCommand } from "./plugin/terminal-game.ts";
import { report } from "./report.ts";

const HOW_TO_PLAY = [
  "Type a choice's key or its [id], and press Enter. Space hurries the story, and you can type ahead.",
];
const HELP = [
  "  /sheet        your character, or the whole party",
  `  /text MODE    ${TEXT_MODES.join(", ")}`,
  `  /speed N      ${SPEEDS.join(", ")}`,
  "  /quit         stop for now; the game is kept",
  "  /leave        give up for good; in a party, a bot plays until you resume",
];
const CHAT_HELP = [
  "  /say WORDS    chat",
  "  /report-chat NAME WHY    tell the admins of the last thing that they said",
];
const PARTY_HELP = [
  "  /screen, /screen off     put the game on a television, or take it off",
  "  /report NAME WHY         tell the admins of a name",
  "  /kick, /readmit, /mute, /unmute or /host, then a name: for the host",
];

const ORDERS = ["kick", "mute", "unmute", "host"] as const;

/** The slash may be left off the commands that take nothing after them and change nothing. */
export function isCommand(line: string): boolean {
  return /^(\/|(help|\?|sheet|quit|exit)$)/i.test(line);
}

/** Runs a line that is meant for the client and not the game. None costs a turn. */
export async function runCommand(
  line: string,
  snapshot: Snapshot,
  context: Context,
): Promise<"quit" | undefined> {
  const { client, screen } = context;
  const [, word = "", rest = ""] = /^\/?(\S*)\s*(.*)$/.exec(line) ?? [];
  const command = word.toLowerCase();
  const mode = TEXT_MODES.find((name) => name === rest.toLowerCase());
  const action = ORDERS.find((name) => name === command);
  const own = gameCommands(snapshot, context).find(({ name }) => name === command);
  const named = snapshot.seats.find(({ name, seat }) =>
    [name.toLowerCase(), String(seat + 1)].includes(rest.toLowerCase()),
  );
  const removed = snapshot.removed?.find((name) => name.toLowerCase() === rest.toLowerCase());

  if (command === "quit" || command === "exit") return "quit";
  if (command === "leave") return leave(snapshot, context);

  if (command === "say") await attempt(screen, () => client.chat(snapshot.id, rest));
  else if (command === "report" || command === "report-chat")
    await attempt(screen, () => report(command, rest, snapshot, context));
  else if (command === "screen") await attempt(screen, () => bigScreen(rest, snapshot, context));
  else if (command === "readmit")
    await attempt(screen, () => client.readmit(snapshot.id, removed ?? rest));
  else if (action && named)
    await attempt(screen, () =>
      client.manageSeat(snapshot.id, { action, seat: named.seat, name: named.name }),
    );
  else if (action)
    screen.line([
      rest ? `Nobody here is called "${rest}".` : `Say whom: /${action} NAME`,
      "yellow",
    ]);
  else if (command === "text" && mode) setPace({ mode }, context);
  else if (command === "speed" && SPEEDS.includes(Number(rest)))
    setPace({ speed: Number(rest) }, context);
  else if (command === "sheet") showSheet(snapshot, context);
  else if (command === "help" || command === "?") await showHelp(snapshot, context);
  else if (own) await attempt(screen, () => own.run(rest, snapshot, context));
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

async function leave(
  snapshot: Snapshot,
  { client, keyboard, screen }: Context,
): Promise<"quit" | undefined> {
  const alone = snapshot.seats.filter(({ bot }) => !bot).length === 1;
  if (
    alone &&
    keyboard.interactive &&
    !(await confirm(keyboard, "Give this game up for good?", false))
  )
    return undefined;

  const left = await attempt(screen, () => client.leave(snapshot.id));
  return left && !alone ? "quit" : undefined;
}

async function bigScreen(
  order: string,
  { id }: Snapshot,
  { client, screen }: Context,
): Promise<void> {
  if (order.toLowerCase() === "off") {
    await client.endScreens(id);
    return screen.line(["Every screen is off.", "dim"]);
  }
  const { url, code } = await client.addScreen(id);
  screen.line(`On the television, open ${url.split("#")[0]} and enter `, [
    code,
    ["bold", "yellow"],
  ]);
  screen.line([`Or open ${url}`, "dim"]);
}

function gameCommands({ begun }: Snapshot, { game }: Context): GameCommand[] {
  return (begun && game?.commands) || [];
}

function setPace(change: Partial<Pace>, context: Context): void {
  const pace = { ...context.pace, ...change };
  context.pace = pace;
  context.home.savePace(pace);
  context.screen.line([`Text mode ${pace.mode}, speed ${pace.speed}.`, "dim"]);
}

function showSheet(snapshot: Snapshot, context: Context): void {
  const { sheet, choices = [] } = textViewOf(snapshot, context);
  for (const row of sheet.length > 0 ? [...sheet, ...choices] : [["Your sheet is still blank."]])
    context.screen.line(...row);
}

async function showHelp(snapshot: Snapshot, context: Context): Promise<void> {
  const { help = HOW_TO_PLAY } = textViewOf(snapshot, context);
  const own = gameCommands(snapshot, context).flatMap((command) => command.help(snapshot) ?? []);
  const rows = [
    ...help,
    ...HELP,
    ...(snapshot.size > 1 && !snapshot.chatOff ? CHAT_HELP : []),
    ...(snapshot.size > 1 ? PARTY_HELP : []),
    ...own.map((row) => `  ${row}`),
  ];
  for (const row of rows) context.screen.line(row);
  await makeRoomForChoices(snapshot, context);
  showChoices(snapshot, context);
}
