import type { Choice, Snapshot } from "../api/index.ts";
import { splitChoices, waitingText } from "../common/sessions.ts";
import { percent } from "../common/words.ts";
import { textViewOf, type Context } from "./context.ts";
import type { Line } from "./io/screen.ts";
import { lobbyLines } from "./lobby.ts";

/** Prints the game's status or the lobby's seats, and then what can be chosen. */
export function showChoices(snapshot: Snapshot, context: Context): void {
  const { status, choices } = textViewOf(snapshot, context);
  const { main } = splitChoices(snapshot.choices);
  const lines = [
    [],
    ...(snapshot.begun ? status : lobbyLines(snapshot, context)),
    ...(choices ?? [...main.flatMap(choiceLines), ...optionalLines(snapshot)]),
  ];
  for (const line of lines) context.screen.line(...line);
}

/** Prints whom the game is waiting for, and anything that can be done meanwhile. */
export function showWaiting(snapshot: Snapshot, { screen }: Context): void {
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
