import type { Snapshot } from "../../shared/protocol/session.ts";
import type { Choice } from "../../shared/protocol/story.ts";
import { SPEEDS } from "../pace.ts";
import type { Api } from "../api/api.ts";
import { awaitedNames, isOver, listed } from "../words.ts";
import { attempt, isCommand, obey, type Scene } from "./commands.ts";
import { textViewOf } from "./games/views.ts";
import type { Home } from "./home.ts";
import { followSession, type News } from "./news.ts";
import { named, readLine, withInput } from "./reading.ts";
import type { Screen } from "./screen.ts";
import { showChoices, showResult, tellStory, type Terminal } from "./telling.ts";

/** Plays a session until it ends or the player stops, and gives its last snapshot. */
export async function playSession(
  api: Api,
  { id, turn }: { id: string; turn: number },
  terminal: Terminal,
  home: Home,
): Promise<Snapshot> {
  const { screen } = terminal;
  const news = followSession(api, id, () =>
    screen.line(["Reconnecting… (/quit stops trying)", "dim"]),
  );
  let shown = "";
  let warned: string | undefined;

  try {
    for (;;) {
      const snapshot = await news.next();
      await tell(snapshot, turn, terminal);
      if (isOver(snapshot)) {
        showResult(snapshot, screen);
        return snapshot;
      }
      if (news.signal().aborted) continue;

      const question = JSON.stringify([snapshot.choices, snapshot.begun || snapshot.seats.length]);
      const moved = snapshot.events.some(({ type }) => type !== "chat" && type !== "party");
      const waiting = snapshot.choices.length === 0 && snapshot.begun;
      if (waiting && question !== shown)
        screen.line([`Waiting for ${listed(awaitedNames(snapshot))}…`, "dim"]);
      if (!waiting && (moved || question !== shown)) showChoices(snapshot, screen);
      if (snapshot.deadline && snapshot.deadline !== warned && !waiting)
        warn(snapshot.deadline, api, screen);
      [shown, warned] = [question, snapshot.deadline];

      if ((await takeTurn(news, { api, snapshot, terminal, home })) === "quit") return snapshot;
    }
  } finally {
    news.close();
  }
}

function warn(deadline: string, api: Api, screen: Screen): void {
  const seconds = Math.max(0, Math.round((Date.parse(deadline) - api.now()) / 1000));
  screen.line([`The party is waiting. A bot picks for you in ${seconds} s.`, "yellow"]);
}

/** What had happened before this sitting is a reminder, and is printed at once. */
async function tell(snapshot: Snapshot, resumedAt: number, terminal: Terminal): Promise<void> {
  const { events } = snapshot;
  const speed = textViewOf(snapshot).brisk ? Math.max(...SPEEDS) : terminal.pace.speed;
  const past = events.filter(({ turn }) => resumedAt > 0 && turn <= resumedAt);
  await tellStory(past, { ...terminal, pace: { ...terminal.pace, mode: "instant" } });
  await tellStory(events.slice(past.length), { ...terminal, pace: { ...terminal.pace, speed } });
}

/** Asks until a move is accepted, there is news, or the player stops. */
async function takeTurn(news: News, scene: Scene): Promise<"quit" | undefined> {
  const { choices, turn } = scene.snapshot;
  const { keyboard, screen } = scene.terminal;
  // A script's next line is meant for its next question.
  if (choices.length === 0 && !keyboard.interactive) return undefined;
  const { ownWords = [], onEnter = "", slips, ...typing } = textViewOf(scene.snapshot);
  let begun: Choice | undefined;

  for (;;) {
    const answer = await keyboard.ask(
      begun ? `${begun.label}: ` : "> ",
      news.signal(),
      begun ? {} : typing,
    );
    if (answer === "ended") return "quit";
    if (answer === "interrupted") return undefined;

    const line = answer.line.trim() || (keyboard.interactive && !begun ? onEnter : "");
    const reading = begun ? { action: withInput(begun, line) } : readLine(line, choices, slips);
    const wordless = begun?.input?.kind === "text" && begun.input.optional;
    begun = undefined;

    if (line === "" && !wordless) continue;
    if (isCommand(line) && !named(line, choices) && !ownWords.includes(line.toLowerCase())) {
      if ((await obey(line, scene)) === "quit") return "quit";
    } else if ("slip" in reading) {
      screen.line([`"${reading.slip}" is not one of the keys. /help lists them.`, "yellow"]);
    } else if ("incomplete" in reading) {
      begun = reading.incomplete;
    } else {
      const played = await attempt(screen, () => news.act({ ...reading.action, turn }));
      if (played || news.signal().aborted) return undefined;
    }
  }
}
