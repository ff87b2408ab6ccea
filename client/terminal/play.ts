import type { Action } from "../../shared/protocol/requests.ts";
import type { Snapshot } from "../../shared/protocol/session.ts";
import type { Choice } from "../../shared/protocol/story.ts";
import { Refused, type Api } from "../wire/api.ts";
import { isOver } from "../words.ts";
import { isCommand, obey, type Scene } from "./commands.ts";
import type { Home } from "./home.ts";
import { followSession, type News } from "./news.ts";
import { named, readLine, withInput } from "./reading.ts";
import { showChoices, showResult, tellStory, type Terminal } from "./telling.ts";

/** Plays a session until it ends or the player stops, and gives its last snapshot. */
export async function playSession(
  api: Api,
  { id, turn }: { id: string; turn: number },
  terminal: Terminal,
  home: Home,
): Promise<Snapshot> {
  const { screen } = terminal;
  const news = followSession(api, id, () => screen.line(["Reconnecting…", "dim"]));
  let shown = "";

  try {
    for (;;) {
      const snapshot = await news.next();
      await tell(snapshot, turn, terminal);
      if (isOver(snapshot)) {
        showResult(snapshot, screen);
        return snapshot;
      }
      if (news.signal().aborted) continue;

      const question = JSON.stringify([snapshot.turn, snapshot.choices]);
      if (question !== shown) showChoices(snapshot, screen);
      shown = question;
      if ((await takeTurn(news, { snapshot, terminal, home })) === "quit") return snapshot;
    }
  } finally {
    news.close();
  }
}

/** What had happened before this sitting is a reminder, and is printed at once. */
async function tell({ events }: Snapshot, resumedAt: number, terminal: Terminal): Promise<void> {
  const past = events.filter(({ turn }) => resumedAt > 0 && turn <= resumedAt);
  await tellStory(past, { ...terminal, pace: { ...terminal.pace, mode: "instant" } });
  await tellStory(events.slice(past.length), terminal);
}

/** Asks until a move is accepted, there is news, or the player stops. */
async function takeTurn(news: News, scene: Scene): Promise<"quit" | undefined> {
  const { choices, turn } = scene.snapshot;
  const { keyboard, screen } = scene.terminal;
  // A script's next line is meant for its next question.
  if (choices.length === 0 && !keyboard.interactive) return undefined;
  let begun: Choice | undefined;

  for (;;) {
    const answer = await keyboard.ask(begun ? `${begun.label}: ` : "> ", news.signal());
    if (answer === "ended") return "quit";
    if (answer === "interrupted") return undefined;

    const line = answer.line.trim();
    const reading = begun ? { action: withInput(begun, line) } : readLine(line, choices);
    begun = undefined;

    if (line === "") continue;
    if (isCommand(line) && !named(line, choices)) {
      if (obey(line, scene) === "quit") return "quit";
    } else if ("incomplete" in reading) {
      begun = reading.incomplete;
    } else if (
      await accepted(news, { ...reading.action, turn }, (why) => screen.line([why, "yellow"]))
    ) {
      return undefined;
    } else if (news.signal().aborted) {
      return undefined;
    }
  }
}

async function accepted(news: News, action: Action, complain: (why: string) => void) {
  try {
    await news.act(action);
    return true;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    complain(error.message);
    return false;
  }
}
