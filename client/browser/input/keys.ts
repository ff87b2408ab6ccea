import { controlAt } from "./controls.ts";
import { RUN_GAP_MS } from "./taps.ts";

/** A typist who has been still for this long has finished, or has looked up. */
const TYPING_PAUSE_MS = 1200;
/** This many keys that mean nothing, each this soon after the last, are a word. Fewer are a slip. */
const WORD = { keys: 3, gapMs: 400 };

const NOT_FOR_US = new Set(["Tab", "Shift", "Control", "Alt", "Meta", "CapsLock", "Escape"]);
const TEXT_BOX =
  "textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=file])";

/** Until then, letters are the rest of a sentence and not orders. */
let typingUntil = 0;
/** The latest keys that meant nothing. */
let stray = { keys: new Set<string>(), at: 0 };
/** The key that is being pressed again and again, and what it has been doing. */
let run: { key: string; at: number; meaning?: string } = { key: "", at: 0 };

/** Follows the keyboard on every page, so that `onShortcut` can tell an order from a sentence. */
export function guardKeys(): void {
  addEventListener("pointerdown", () => (typingUntil = 0), true);
  addEventListener("keydown", note, true);
}

function note(event: KeyboardEvent): void {
  const { key, timeStamp: at, target, repeat } = event;
  run = key === run.key && at - run.at < RUN_GAP_MS ? { ...run, at } : { key, at };

  const inBox = target instanceof Element && target.matches(TEXT_BOX);
  if (key === "Escape" || key === "Tab" || (inBox ? key === "Enter" : repeat)) typingUntil = 0;
  else if (inBox) typingUntil = at + TYPING_PAUSE_MS;

  const control = controlAt(target);
  if (repeat && isActivation(key) && control && !control.hasAttribute("data-repeats"))
    event.preventDefault();
}

export interface Shortcuts {
  /** Whether this key is an order just now. */
  has(key: string): boolean;
  press(event: KeyboardEvent): void;
  /** Gets the keys that are part of a sentence. */
  type(event: KeyboardEvent): void;
}

/** Obeys no key that is part of a sentence: not even when the box that it was typed in has just gone. */
export function onShortcut(signal: AbortSignal, shortcuts: Shortcuts): void {
  function heard(event: KeyboardEvent): void {
    const { key, target, timeStamp: at } = event;
    const element = target instanceof Element ? target : document.body;
    if (event.ctrlKey || event.metaKey || event.altKey || NOT_FOR_US.has(key) || /^F\d/.test(key))
      return;
    if (element.matches(TEXT_BOX) || element.closest("dialog, form select")) return;
    // A menu or a tick that was used last would take the letters and spaces for its own.
    if (element.closest("input, select, details"))
      return void (isLetter(key) && shortcuts.type(event));
    if (isActivation(key) && controlAt(element)) return;

    const box = element.closest("form")?.querySelector<HTMLElement>(TEXT_BOX);
    if (box && key.length === 1) return box.focus();

    const meansNothing = key.length === 1 && !shortcuts.has(key);
    if (at < typingUntil && isText(key)) {
      // Every sentence has such keys. A run of nothing but orders is somebody playing.
      if (meansNothing) typingUntil = at + TYPING_PAUSE_MS;
      return shortcuts.type(event);
    }
    shortcuts.press(event);
    if (meansNothing) noteStray(key, at);
  }
  addEventListener("keydown", heard, { signal });
}

function noteStray(key: string, at: number): void {
  const keys = at - stray.at < WORD.gapMs ? stray.keys : new Set<string>();
  stray = { keys: keys.add(key), at };
  if (keys.size >= WORD.keys) typingUntil = at + TYPING_PAUSE_MS;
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

/** Any sign that can begin a sentence. */
export const isLetter = (key: string): boolean => key.length === 1 && key !== " ";

const isText = (key: string): boolean => key.length === 1 || key === "Enter" || key === "Backspace";
