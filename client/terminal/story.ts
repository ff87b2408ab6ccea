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

/** Tells events at the reader's pace. A key finishes the passage, up to the next pause. */
export async function tellStory(events: StoryEvent[], pace: Pace, context: Context): Promise<void> {
  const { keyboard, screen } = context;
  const pausing = keyboard.interactive && pace.mode !== "instant";
  const pause = pausing ? events.findIndex((event, index) => index > 0 && event.pause) : -1;

  await keyboard.skippable(async (hurry) => {
    for (const event of folded(pause < 0 ? events : events.slice(0, pause))) {
      await tellEvent(event, screen, pace, hurry);
    }
  });
  if (pause < 0) return;

  await keyboard.pause("(Enter) ");
  await tellStory(events.slice(pause), pace, context);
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
