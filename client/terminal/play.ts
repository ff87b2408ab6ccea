import { Refused, type Choice, type Snapshot } from "../api/index.ts";
import { styleOf } from "../common/events.ts";
import { SPEEDS } from "../common/pace.ts";
import { isOver, secondsUntil, splitChoices } from "../common/sessions.ts";
import { minutesAndSeconds } from "../common/words.ts";
import { makeRoomForChoices, showChoices, showWaiting } from "./choices.ts";
import { attempt, isCommand, runCommand } from "./commands.ts";
import { textViewOf, type Context } from "./context.ts";
import type { Prompt } from "./io/keyboard.ts";
import { named, parseLine, withInput } from "./parse-line.ts";
import { showResult } from "./result.ts";
import { tellStory } from "./story.ts";
import { followSession, type Updates } from "./updates.ts";

/** Whom the line that is being typed was begun for. It outlasts an update that addresses someone else. */
interface Aim {
  target?: number;
}

/** Plays a session until it ends or the player stops, and gives its last snapshot. */
export async function playSession({ id, turn }: Snapshot, context: Context): Promise<Snapshot> {
  const updates = followSession(context.client, id, () =>
    context.screen.line(["Reconnecting… (/quit stops trying)", "dim"]),
  );
  let shown: Snapshot | undefined;
  const aim: Aim = {};

  try {
    for (;;) {
      const snapshot = await updates.next();
      await tell(snapshot, turn, context);
      if (isOver(snapshot)) {
        await showResult(snapshot, context);
        return snapshot;
      }
      if (snapshot.barred) {
        const detail = "The host has removed you from this party.";
        throw new Refused({ status: 403, code: "kicked", detail });
      }
      if (updates.signal().aborted) continue;

      await showQuestion(snapshot, shown, context);
      showTimers(snapshot, shown, context);
      shown = snapshot;
      if ((await takeTurn(updates, snapshot, aim, context)) === "quit") return snapshot;
    }
  } finally {
    updates.close();
  }
}

/** What happened before the game was resumed is a reminder, and is printed at once. */
async function tell(snapshot: Snapshot, resumedAt: number, context: Context): Promise<void> {
  const { events } = snapshot;
  const { pace } = context;
  const { fast } = textViewOf(snapshot, context);
  const speed = fast ? Math.max(...SPEEDS) : pace.speed;
  const past = events.filter(({ turn }) => resumedAt > 0 && turn <= resumedAt);
  await tellStory(past, { ...pace, mode: "instant" }, context);
  if (past.length > 0) context.screen.markRead();
  await tellStory(events.slice(past.length), { ...pace, speed }, context, !fast);
}

/** Whether the game goes on without this seat. Optional choices do not count. */
const isWaiting = ({ choices }: Snapshot): boolean => splitChoices(choices).main.length === 0;

const canChat = ({ size, chatOff }: Snapshot): boolean => size > 1 && !chatOff;

/** Prints the choices unless they are as last `shown` and only chat or news of the party has come since. */
async function showQuestion(
  snapshot: Snapshot,
  shown: Snapshot | undefined,
  context: Context,
): Promise<void> {
  const questionOf = ({ choices, begun, seats }: Snapshot) =>
    JSON.stringify([choices, begun || seats.length]);
  const changed = !shown || questionOf(snapshot) !== questionOf(shown);
  const moved = snapshot.events
    .map(styleOf)
    .some(({ form, aside }) => !aside && form !== "chat" && form !== "notice");

  if (snapshot.begun && !shown?.begun && context.keyboard.interactive) {
    const tips = [
      !context.game && "/sheet shows how things stand.",
      canChat(snapshot) && "/say WORDS chats.",
    ].filter(Boolean);
    if (tips.length > 0) context.screen.line([tips.join(" "), "dim"]);
  }
  if (snapshot.begun && isWaiting(snapshot)) {
    if (changed || (moved && textViewOf(snapshot, context).whileWaiting))
      showWaiting(snapshot, context);
  } else if (changed || moved) {
    if (moved && snapshot.begun && !textViewOf(snapshot, context).fast)
      await makeRoomForChoices(snapshot, context);
    showChoices(snapshot, context);
  }
}

/** Prints the game's clock and the turn timer, once each time that they start. */
function showTimers(
  snapshot: Snapshot,
  shown: Snapshot | undefined,
  { client, screen }: Context,
): void {
  const { clock, deadline } = snapshot;
  if (clock && clock.endsAt !== shown?.clock?.endsAt) {
    const left = minutesAndSeconds(secondsUntil(clock.endsAt, client.now()));
    screen.line([`${clock.label}: ${left}`, "yellow"]);
  }
  if (deadline && deadline !== shown?.deadline && !isWaiting(snapshot)) {
    const seconds = secondsUntil(deadline, client.now());
    screen.line([`The party is waiting. A bot picks for you in ${seconds} s.`, "yellow"]);
  }
}

/** While a game's clock runs, a person's prompt counts down with it. */
function promptOf({ clock }: Snapshot, { client, keyboard }: Context): Prompt {
  if (!clock || !keyboard.interactive) return "> ";
  return () => `${minutesAndSeconds(secondsUntil(clock.endsAt, client.now()))} > `;
}

/** Asks until a move is accepted, an update arrives, or the player stops. */
async function takeTurn(
  updates: Updates,
  snapshot: Snapshot,
  aim: Aim,
  context: Context,
): Promise<"quit" | undefined> {
  const { choices, turn } = snapshot;
  const { keyboard, screen } = context;
  // A script's next line is meant for the next question that it must answer.
  if (isWaiting(snapshot) && !keyboard.interactive) return undefined;
  const {
    ownWords = [],
    onEnter = "",
    slips,
    shorthands,
    orders,
    target,
    ...typing
  } = textViewOf(snapshot, context);
  /** A choice that has been named, and still needs its text or amount. */
  let begun: Choice | undefined;

  for (;;) {
    if (!keyboard.hasDraft()) aim.target = target;
    const answer = await keyboard.ask(
      begun ? `${begun.label}: ` : promptOf(snapshot, context),
      updates.signal(),
      begun ? {} : typing,
    );
    // A player at a prompt has read what is above it.
    screen.markRead();
    if (answer === "ended") return "quit";
    if (answer === "interrupted") return undefined;

    const typed = answer.line.trim() || (keyboard.interactive && !begun ? onEnter : "");
    const [order, ...sequels] =
      (!begun && orders?.get(typed.toLowerCase().replace(/[.!]+$/, ""))) || [];
    const line = order ?? ((!begun && shorthands?.get(typed.toLowerCase())) || typed);
    const parsed = begun ? { action: withInput(begun, line) } : parseLine(line, choices, slips);
    const wordless = begun?.input?.kind === "text" && begun.input.optional;
    begun = undefined;

    if (line === "" && !wordless) continue;
    if (isCommand(line) && !named(line, choices) && !ownWords.includes(line.toLowerCase())) {
      if ((await runCommand(line, snapshot, context)) === "quit") return "quit";
    } else if (isLobbyTalk(line, snapshot) && keyboard.interactive) {
      await runCommand(`/say ${line}`, snapshot, context);
    } else if ("slip" in parsed) {
      screen.line([`"${parsed.slip}" is not one of the keys. /help lists them.`, "yellow"]);
    } else if ("incomplete" in parsed) {
      begun = parsed.incomplete;
    } else {
      const played = await attempt(screen, async () => {
        await updates.act({ ...parsed.action, ...aim, turn });
        for (const choice of sequels) await updates.act({ choice });
      });
      if (played || updates.signal().aborted) return undefined;
      if (choices.length === 0 && snapshot.begun && line.includes(" ")) {
        const chat = canChat(snapshot) ? " /say WORDS chats meanwhile." : "";
        screen.line([`The Up key will bring that line back.${chat}`, "dim"]);
      }
    }
  }
}

/** There is no game yet for a sentence to be meant for. */
const isLobbyTalk = (line: string, snapshot: Snapshot): boolean =>
  !snapshot.begun && canChat(snapshot) && line.includes(" ") && !named(line, snapshot.choices);
