import type { PlaySession } from "../session/play-session.ts";

const NOT_FOR_US = new Set(["Tab", "Shift", "Control", "Alt", "Meta", "CapsLock", "Escape"]);

/** While the story is being told, a key hurries it and does nothing else. Then keys choose. */
export function pressKey(event: KeyboardEvent, session: PlaySession, outlet: HTMLElement): void {
  const { narrator, view, controller } = session;
  const { key, target } = event;
  const element = target instanceof HTMLElement ? target : document.body;
  if (event.ctrlKey || event.metaKey || event.altKey || NOT_FOR_US.has(key) || /^F\d/.test(key))
    return;
  if (element.closest("input, textarea, select, dialog, details")) return;

  const activates = key === "Enter" || key === " ";
  if (activates && element.closest("a, button, summary")) return;
  if (narrator.told.begun && !narrator.replaying && view.press?.(event, narrator.told, controller))
    return;
  // A key that is held down must not run through several choices.
  if (event.repeat) return;

  if (narrator.state === "telling" || (narrator.state === "paused" && activates)) {
    event.preventDefault();
    return narrator.hurry();
  }

  if (key === "Enter" && view.again && narrator.told.result && !narrator.replaying)
    return session.playAgain();

  const choice = narrator.told.choices.find((one) => one.key.toLowerCase() === key.toLowerCase());
  const control =
    choice && outlet.querySelector<HTMLElement>(`[data-choice="${CSS.escape(choice.id)}"]`);
  if (!control) return;

  event.preventDefault();
  if (choice.input) control.querySelector("input")?.focus();
  else control.click();
}
