import type { Snapshot } from "../../shared/protocol/session.ts";
import type { Choice, StoryEvent } from "../../shared/protocol/story.ts";
import type { Pace } from "../pace.ts";
import { isGoodNews, percent, signed } from "../words.ts";
import { textViewOf } from "./games/views.ts";
import { lobbyLines } from "./lobby.ts";
import type { Keyboard } from "./keyboard.ts";
import type { Screen, Span, Style } from "./screen.ts";

export interface Terminal {
  screen: Screen;
  keyboard: Keyboard;
  pace: Pace;
}

const STYLES: Record<string, Style> = {
  speech: "cyan",
  damage: "red",
  hint: "yellow",
  result: "bold",
  party: "dim",
  reveal: "bold",
  quirk: "yellow",
  success: "green",
  failure: "red",
  death: "red",
  exits: "dim",
  score: "green",
};

/** Tells events at the reader's pace. A key finishes the passage, up to the next pause. */
export async function tellStory(events: StoryEvent[], terminal: Terminal): Promise<void> {
  const { keyboard, pace } = terminal;
  const pausing = keyboard.interactive && pace.mode !== "instant";
  const pause = pausing ? events.findIndex((event, index) => index > 0 && event.pause) : -1;

  await keyboard.hurried(async (hurry) => {
    for (const event of pause < 0 ? events : events.slice(0, pause)) {
      await tellEvent(event, terminal, hurry);
    }
  });
  if (pause < 0) return;

  await keyboard.ask("(Enter) ");
  await tellStory(events.slice(pause), terminal);
}

async function tellEvent(event: StoryEvent, { screen, pace }: Terminal, hurry: AbortSignal) {
  const { type, text, roll } = event;
  // A step is shown by the picture that follows it.
  if (type === "step") return;

  if (type === "scene") {
    screen.line();
    screen.line([`── ${text} ──`, ["bold", "yellow"]]);
  } else if (type === "choice") {
    screen.line([`» ${text}`, "dim"]);
  } else if (type === "chat") {
    // Marked, so that nobody can pass their words off as the story's.
    screen.line([`[chat] ${text}`, "blue"]);
  } else if (roll) {
    await screen.passage(
      `[d${roll.die}] ${text}`,
      isGoodNews(roll) ? "green" : "magenta",
      pace,
      hurry,
    );
  } else {
    await screen.passage(text, STYLES[type], pace, hurry);
  }
}

export function showChoices(snapshot: Snapshot, screen: Screen): void {
  screen.line();
  const { status, choices } = textViewOf(snapshot);
  for (const line of snapshot.begun ? status : lobbyLines(snapshot)) screen.line(...line);
  if (choices) return choices.forEach((line) => screen.line(...line));

  for (const choice of snapshot.choices) {
    screen.line(...choiceLine(choice));
    if (choice.detail) screen.line([`       ${choice.detail}`, "dim"]);
  }
}

function choiceLine({ id, key, label, odds }: Choice): Span[] {
  const alias = label.toLowerCase() === id ? "" : ` [${id}]`;
  return [
    [`  ${key}`, ["bold", "yellow"]],
    `  ${label}`,
    [odds === undefined ? "" : ` ${percent(odds)}`, "green"],
    [alias, "dim"],
  ];
}

export function showResult(snapshot: Snapshot, screen: Screen): void {
  const { result } = snapshot;
  if (!result) return;

  const rows = result.scoreLines.map(({ label, points }) => [label, signed(points)] as const);
  const width = Math.max(...rows.map(([label]) => label.length), "Score".length) + 2;

  screen.line();
  screen.line([
    `${result.won ? "Won" : "Lost"}: ${result.rank}`,
    ["bold", result.won ? "green" : "red"],
  ]);
  for (const [label, points] of rows) screen.line(`  ${label.padEnd(width)}${points.padStart(6)}`);
  screen.line([`  ${"Score".padEnd(width)}${String(result.score).padStart(6)}`, "bold"]);
  for (const line of textViewOf(snapshot).ending) screen.line(...line);
}
