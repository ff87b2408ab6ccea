import { seatResult, type Snapshot } from "../api/index.ts";
import { seatOutcomes } from "../common/sessions.ts";
import { signed } from "../common/words.ts";
import { makeRoomFor } from "./choices.ts";
import { textViewOf, type Context } from "./context.ts";
import type { Line, Screen } from "./io/screen.ts";

/** Prints how the game ended for this player, and then for each seat. */
export async function showResult(snapshot: Snapshot, context: Context): Promise<void> {
  if (!snapshot.result) return;
  const { won, rank, score, scoreLines } = seatResult(snapshot.result, snapshot.seat);
  const width = Math.max(...scoreLines.map(({ label }) => label.length), "Score".length) + 2;
  const row = (label: string, figure: string) => `  ${label.padEnd(width)}${figure.padStart(6)}`;

  const lines: Line[] = [
    [],
    [[`${won ? "Won" : "Lost"}: ${rank}`, ["bold", won ? "green" : "red"]]],
    ...scoreLines.map(({ label, points }) => [row(label, signed(points))]),
    [[row("Score", String(score)), "bold"]],
    ...seatLines(snapshot),
    ...textViewOf(snapshot, context).ending,
  ];
  await makeRoomFor(lines, context);
  for (const line of lines) context.screen.line(...line);
  showStanding(snapshot, context.screen);
}

/** Says that a game is a daily one, and why it does not count if it does not. */
export function showStanding({ daily, unranked }: Snapshot, screen: Screen): void {
  if (daily) screen.line([`The daily game of ${daily}.`, "dim"]);
  if (unranked) screen.line([`Unranked. ${unranked}`, "yellow"]);
}

function seatLines(snapshot: Snapshot): Line[] {
  const outcomes = seatOutcomes(snapshot);
  const width = Math.max(...outcomes.map(({ card }) => card.name.length)) + 2;
  const lines = outcomes.map(({ card, won, score, rank }): Line => [
    "  ",
    [card.name.padEnd(width), card.seat === snapshot.seat ? "bold" : "reset"],
    won ? ["won ", "green"] : ["lost", "red"],
    String(score).padStart(6),
    [rank ? `  ${rank}` : "", "dim"],
  ]);
  return lines.length > 0 ? [[], ...lines] : [];
}
