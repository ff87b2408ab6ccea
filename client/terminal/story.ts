import type { StoryEvent } from "../api/index.ts";
import { isGoodNews, styleOf, type Tone } from "../common/events.ts";
import type { Pace } from "../common/pace.ts";
import type { Context } from "./context.ts";
import type { Screen, Style } from "./io/screen.ts";

const TONES: Record<Tone, Style> = {
  good: "green",
  bad: "red",
  speech: "cyan",
  highlight: "yellow",
  strong: "bold",
  faint: "dim",
};

/** With this few rows left, a new scene starts a new page even when text comes all at once. */
const SCENE_ROWS = 18;

/** Tells events at the reader's pace, a screenful at a time if `paged`. A key finishes the passage, up to the next pause. */
export async function tellStory(
  events: StoryEvent[],
  pace: Pace,
  context: Context,
  paged = false,
): Promise<void> {
  const { keyboard, screen } = context;
  const paging = paged && keyboard.interactive;
  const untold = folded(events).flatMap((event) => (paging ? inPages(event, screen) : [event]));

  function waitsFor(event: StoryEvent): string | undefined {
    const crowded = paging && screen.roomLeft() < SCENE_ROWS;
    if (event.pause && keyboard.interactive && (pace.mode !== "instant" || crowded))
      return "(Enter) ";
    return paging && rowsOf(event, screen) > screen.roomLeft() ? "(more) " : undefined;
  }

  while (untold.length > 0) {
    let prompt: string | undefined;
    await keyboard.skippable(async (hurry) => {
      for (let event = untold.shift(); event; event = untold.shift()) {
        await tellEvent(event, screen, pace, hurry);
        prompt = untold[0] && waitsFor(untold[0]);
        if (prompt) return;
      }
    });
    if (!prompt) return;
    await keyboard.pause(prompt);
    screen.markRead();
  }
}

/** A heading has a blank row above it, and a roll the name of its die. */
function rowsOf(event: StoryEvent, screen: Screen): number {
  const { form } = styleOf(event);
  return (
    screen.rowsOf(event.roll ? `[d20] ${event.text}` : event.text).length +
    Number(form === "heading")
  );
}

/** A passage that is taller than the screen becomes one for each row. */
function inPages(event: StoryEvent, screen: Screen): StoryEvent[] {
  const rows = screen.rowsOf(event.text);
  if (rows.length < screen.height() || styleOf(event).form !== "prose") return [event];
  return rows.map((text, index) => ({ ...event, text, pause: event.pause && index === 0 }));
}

/** A routine roll shares a line with what came of it. */
function folded(events: StoryEvent[]): StoryEvent[] {
  return events.flatMap((event, index) => {
    const before = events[index - 1];
    if (event.routine && index < events.length - 1) return [];
    if (!before?.routine || !before.roll) return [event];
    return [{ ...event, text: `[${before.roll.total} vs ${before.roll.target}] ${event.text}` }];
  });
}

async function tellEvent(
  event: StoryEvent,
  screen: Screen,
  pace: Pace,
  hurry: AbortSignal,
): Promise<void> {
  const { text, roll } = event;
  const { form, tone } = styleOf(event);

  switch (form) {
    case "step":
      // The picture that follows it shows the step.
      return;
    case "heading":
      screen.line();
      return screen.line([`── ${text} ──`, ["bold", "yellow"]]);
    case "echo":
      return screen.line([`» ${text}`, "dim"]);
    case "chat":
      // Marked, so that nobody can pass their words off as the story's.
      return screen.line(
        event.private ? [`[private chat] ${text}`, "magenta"] : [`[chat] ${text}`, "blue"],
      );
    default:
      if (!roll) return screen.passage(text, tone && TONES[tone], pace, hurry);
      return screen.passage(
        `[d${roll.die}] ${text}`,
        isGoodNews(roll) ? "green" : "magenta",
        pace,
        hurry,
      );
  }
}
