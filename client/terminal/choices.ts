import type { Choice, Snapshot } from "../api/index.ts";
import { splitChoices, waitingText } from "../common/sessions.ts";
import { percent } from "../common/words.ts";
import { textViewOf, type Context } from "./context.ts";
import type { Line } from "./io/screen.ts";
import { lobbyLines } from "./lobby.ts";

/** Prints the game's status or the lobby's seats, and then what can be chosen. */
export function showChoices(snapshot: Snapshot, context: Context): void {
  for (const line of questionLines(snapshot, context)) context.screen.line(...line);
}

export const makeRoomForChoices = (snapshot: Snapshot, context: Context): Promise<void> =>
  makeRoomFor(questionLines(snapshot, context), context);

/** Waits for Enter if these lines would push words that are still unread off the screen. */
export async function makeRoomFor(lines: Line[], { screen, keyboard }: Context): Promise<void> {
  const rows = lines.flatMap((line) => screen.rowsOf(...line));
  if (keyboard.interactive && screen.hasUnread() && rows.length > screen.roomLeft())
    await keyboard.pause("(more) ");
}

function questionLines(snapshot: Snapshot, context: Context): Line[] {
  const { status, choices } = textViewOf(snapshot, context);
  const { main } = splitChoices(snapshot.choices);
  return [
    [],
    ...(snapshot.begun ? status : lobbyLines(snapshot, context)),
    ...(choices ?? [...main.flatMap(choiceLines), ...optionalLines(snapshot)]),
  ];
}

/** Prints whom the game is waiting for, and anything that can be done meanwhile. */
export function showWaiting(snapshot: Snapshot, context: Context): void {
  const { screen } = context;
  for (const line of textViewOf(snapshot, context).whileWaiting ?? []) screen.line(...line);
  screen.line([waitingText(snapshot), "dim"]);
  for (const line of optionalLines(snapshot)) screen.line(...line);
}

function optionalLines({ choices }: Snapshot): Line[] {
  const { optional } = splitChoices(choices);
  return optional.length > 0 ? [[["  If you like:", "dim"]], ...optional.flatMap(choiceLines)] : [];
}

function choiceLines({ id, key, label, odds, detail }: Choice): Line[] {
  const line: Line = [
    [`  ${key}`, ["bold", "yellow"]],
    `  ${label}`,
    [odds === undefined ? "" : ` ${percent(odds)}`, "green"],
    [label.toLowerCase() === id ? "" : ` [${id}]`, "dim"],
  ];
  return detail ? [line, [[`       ${detail}`, "dim"]]] : [line];
}
