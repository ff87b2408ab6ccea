import type { Typing } from "./keyboard.ts";
import { isEnter, type Press } from "./typed-keys.ts";

/** A letter that may begin a word waits this long for the next key. */
const DOUBT_MS = 350;
/** For this long after a step, the player's hand is taken to be still on the keys. */
const STRIDE_MS = 1200;

/** The line that is being edited. */
export interface Editing {
  isEmpty(): boolean;
  write(press: Press): void;
  /** Ends the question with a hotkey's line. */
  answer(line: string, press: Press): void;
}

/**
 * Tells steps from words, where a letter such as `w` may be either. Steps never become words, nor words steps:
 * "wait" does not walk, and the steps that run on into a fight are not said to the monster.
 */
export class Hotkeys {
  readonly #waiting: Press[];
  #offered: Typing["hotkeys"];
  /** Those that were offered last, even if none are now. */
  #latest: Typing["hotkeys"];
  /** The first letters of a line, which may yet prove to be a word. */
  readonly #held: Press[] = [];
  #doubt: NodeJS.Timeout | undefined;
  #strideEndsAt = 0;

  /** `waiting` are the keys that have been typed ahead. */
  constructor(waiting: Press[]) {
    this.#waiting = waiting;
  }

  /** Begins a question, which has these hotkeys or none. */
  offer(hotkeys: Typing["hotkeys"]): void {
    const wasWalking = this.#offered !== undefined && !hotkeys;
    if (wasWalking) this.#strideEndsAt = Date.now() + STRIDE_MS;
    if (wasWalking && this.#waiting.every((press) => this.#lineFor(press)))
      this.#waiting.length = 0;
    this.#offered = hotkeys;
    this.#latest = hotkeys ?? this.#latest;
  }

  /** Ends a question. Letters that are still in doubt wait for the next. */
  withdraw(): void {
    clearTimeout(this.#doubt);
    this.#waiting.unshift(...this.#held.splice(0));
  }

  type(press: Press, editing: Editing): void {
    clearTimeout(this.#doubt);
    const held = this.#held;
    const isLive = this.#offered !== undefined || Date.now() < this.#strideEndsAt;

    if (isLive && editing.isEmpty() && this.#lineFor(press)) {
      held.push(press);
      if (this.#areSteps()) this.#step(editing);
      else this.#doubt = setTimeout(() => this.#step(editing), DOUBT_MS);
    } else if (
      held.length > 0 &&
      !continuesAWord(press) &&
      (held.length === 1 || !isEnter(press))
    ) {
      if (!isEnter(press)) held.push(press);
      this.#step(editing);
    } else {
      for (const one of [...held.splice(0), press]) editing.write(one);
    }
  }

  #lineFor({ key }: Press): string | undefined {
    return key.ctrl ? undefined : this.#latest?.[key.name ?? ""];
  }

  /** An arrow begins no word, and nor does a doubled letter. In mid-stride only what is typed ahead casts doubt. */
  #areSteps(): boolean {
    const [first, second] = this.#held;
    if (!this.#held.every(continuesAWord) || first?.key.name === second?.key.name) return true;
    const next = this.#waiting.find((press) => !this.#lineFor(press));
    const isStriding = this.#offered !== undefined && Date.now() < this.#strideEndsAt;
    return isStriding && !(next && continuesAWord(next));
  }

  /** Takes the first step that is held, or drops them all where there is no walking. */
  #step(editing: Editing): void {
    this.#strideEndsAt = Date.now() + STRIDE_MS;
    const presses = this.#held.splice(0);
    if (!this.#offered) {
      for (const press of presses) if (!this.#lineFor(press)) editing.write(press);
      return;
    }
    const [first, ...rest] = presses;
    this.#waiting.unshift(...rest);
    if (first) editing.answer(this.#lineFor(first) ?? "", first);
  }
}

const continuesAWord = ({ text = "" }: Press): boolean => /^[\p{L}'’ ,]$/u.test(text);
