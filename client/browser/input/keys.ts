import { controlAt } from "./controls.ts";
import { RUN_GAP_MS } from "./taps.ts";

/** A typist who has been still for this long has finished, or has looked up. */
export const TYPING_PAUSE_MS = 1200;
/** Two letters this close together belong to one word. */
const WORD_GAP_MS = 400;

const NOT_FOR_US = new Set(["Tab", "Shift", "Control", "Alt", "Meta", "CapsLock", "Escape"]);
const TEXT_BOX =
  "textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=file])";

/** Until then, letters are the rest of a sentence and not orders. */
let typingUntil = 0;
/** The last letter that meant nothing. */
let stray = { key: "", at: 0 };
/** The key that is being pressed again and again, and what it has been doing. */
let run: { key: string; at: number; meaning?: string } = { key: "", at: 0 };

/** Follows the keyboard on every page, so that `onShortcut` can tell an order from a sentence. */
export function guardKeys(): void {
  addEventListener("pointerdown", () => (typingUntil = 0), true);
  addEventListener("keydown", note, true);
}

function note(event: KeyboardEvent): void {
  const { key, timeStamp: at, target } = event;
  run = key === run.key && at - run.at < RUN_GAP_MS ? { ...run, at } : { key, at };

  const inBox = target instanceof Element && target.matches(TEXT_BOX);
  const held = event.repeat && !inBox;
  if (key === "Escape" || key === "Tab" || held || (inBox && key === "Enter")) typingUntil = 0;
  else if (inBox || (at < typingUntil && isText(key))) typingUntil = at + TYPING_PAUSE_MS;

  const control = controlAt(target);
  if (event.repeat && isActivation(key) && control && !control.hasAttribute("data-repeats"))
    event.preventDefault();
}

/**
 * Gives `press` each key that is an order, and none that is part of a sentence: not even when the box that
 * it was typed in has just gone. `press` tells whether the key meant anything. `type` gets the others.
 */
export function onShortcut(
  signal: AbortSignal,
  press: (event: KeyboardEvent) => boolean,
  type: (event: KeyboardEvent) => void,
): void {
  function heard(event: KeyboardEvent): void {
    const { key, target, timeStamp: at } = event;
    const element = target instanceof Element ? target : document.body;
    if (event.ctrlKey || event.metaKey || event.altKey || NOT_FOR_US.has(key) || /^F\d/.test(key))
      return;
    if (element.closest("input, textarea, select, dialog, details")) return;
    if (isActivation(key) && controlAt(element)) return;

    const box = element.closest("form")?.querySelector<HTMLElement>(TEXT_BOX);
    if (box && key.length === 1) return box.focus();
    if (at < typingUntil && isText(key)) return type(event);
    if (press(event) || !/^\p{L}$/u.test(key)) return;

    if (key !== stray.key && at - stray.at < WORD_GAP_MS) typingUntil = at + TYPING_PAUSE_MS;
    stray = { key, at };
  }
  addEventListener("keydown", heard, { signal });
}

/**
 * For a key such as Enter, which does whatever comes next. It is false if the key is being pressed again
 * and again for something else, so that it does not run on into what replaces that.
 */
export function keyIsFor(meaning: string): boolean {
  run.meaning ??= meaning;
  return run.meaning === meaning;
}

export const isActivation = (key: string): boolean => key === "Enter" || key === " ";

const isText = (key: string): boolean => key.length === 1 || key === "Enter" || key === "Backspace";
