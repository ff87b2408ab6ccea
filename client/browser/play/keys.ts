import { isActivation, isLetter, keyIsFor, onShortcut } from "../input/keys.ts";
import type { PlaySession } from "../session/play-session.ts";
import { showNote } from "../shell/note.ts";

const TAKEN_FOR_TYPING = "That looks like a sentence, so no key is obeyed until you pause.";

/** Listens to the keyboard for a play page. `current` gives its session, once there is one. */
export function listenToKeys(
  outlet: HTMLElement,
  signal: AbortSignal,
  current: () => PlaySession | undefined,
): void {
  /** Typing that has no box goes to the one that is open. In a lobby that is the chat. */
  function type({ key }: KeyboardEvent): void {
    current()?.controller.hurry();
    const box = outlet.querySelector<HTMLElement>(".lobby .chat input, .prompt [data-autofocus]");
    const prompt = outlet.querySelector(".prompt");
    if (!box && prompt) showNote(prompt, "done", TAKEN_FOR_TYPING);
    if (isLetter(key)) box?.focus();
  }

  onShortcut(signal, {
    has: (key) =>
      current()?.narrator.latest.choices.some(
        (one) => one.key.toLowerCase() === key.toLowerCase(),
      ) ?? false,
    press(event) {
      const session = current();
      if (session?.narrator.told.begun) pressKey(event, session, outlet);
      else type(event);
    },
    type,
  });
}

/** While the story is being told, a key hurries it and does nothing else. Then keys choose. */
function pressKey(event: KeyboardEvent, session: PlaySession, outlet: HTMLElement): void {
  const { narrator, view, controller } = session;
  const { key } = event;
  if (!narrator.replaying && view.press?.(event, narrator.told, controller)) return;
  // A key that is held down must not run through several choices.
  if (event.repeat) return;

  if (narrator.state === "telling" || (narrator.state === "paused" && isActivation(key))) {
    event.preventDefault();
    keyIsFor("the story");
    return narrator.hurry();
  }

  if (key === "Enter" && view.again && narrator.told.result && !narrator.replaying) {
    if (keyIsFor("another game"))
      outlet.querySelector<HTMLElement>(".again:not([data-resting])")?.click();
    return;
  }

  const choice = narrator.told.choices.find((one) => one.key.toLowerCase() === key.toLowerCase());
  const control =
    choice && outlet.querySelector<HTMLElement>(`[data-choice="${CSS.escape(choice.id)}"]`);
  if (!control) return;

  event.preventDefault();
  if (choice.input) control.querySelector("input")?.focus();
  else control.click();
}
