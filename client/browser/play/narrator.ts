import type { Snapshot } from "../../../shared/protocol/session.ts";
import type { StoryEvent } from "../../../shared/protocol/story.ts";
import { piecesOf, readingTime, type Pace } from "../../pace.ts";
import { patched } from "./patch.ts";

export interface Passage {
  event: StoryEvent;
  /** How much of its text is on the page. */
  shown: number;
  /** Told just now, and not read back from the past. */
  fresh: boolean;
}

export interface Audience {
  pace(): Pace;
  redraw(): void;
  /** Gets each passage whole and once, for a screen reader. */
  announce(text: string): void;
}

const ROLL_MS = 1100;
/** Labels and a player's own words are not worth waiting for. */
const AT_ONCE = new Set(["scene", "choice", "party"]);

/** Tells a session's events at the reader's pace, and holds back whatever has not been told. */
export class Narrator {
  readonly passages: Passage[] = [];
  state: "idle" | "telling" | "paused" = "idle";
  /** The snapshot as far as the story has got. */
  told: Snapshot;

  #latest: Snapshot;
  #untold: StoryEvent[] = [];
  #hurried = false;
  #wake = (): void => undefined;
  readonly #audience: Audience;

  constructor(first: Snapshot, audience: Audience) {
    this.told = this.#latest = first;
    this.#audience = audience;
  }

  /** Puts what happened before this visit on the page, all at once. */
  recall(snapshot: Snapshot): void {
    this.told = this.#latest = snapshot;
    for (const event of snapshot.events) {
      this.passages.push({ event, shown: event.text.length, fresh: false });
    }
  }

  hear(snapshot: Snapshot): void {
    this.#latest = snapshot;
    this.#untold.push(...snapshot.events);
    if (this.state === "idle") void this.#tellAll();
  }

  /** Finishes the passage, as far as the next pause; or, at a pause, goes on. */
  hurry(): void {
    this.#hurried = this.state === "telling";
    this.#wake();
  }

  async #tellAll(): Promise<void> {
    this.state = "telling";
    this.#hurried = false;

    for (let event = this.#untold.shift(); event; event = this.#untold.shift()) {
      if (event.pause && this.#waitsForReader()) await this.#pause();
      await this.#tell(event);
    }
    this.told = this.#latest;
    this.state = "idle";
    this.#audience.redraw();
  }

  /** A spectator is never paused: the game would run on without them. */
  #waitsForReader(): boolean {
    return this.#latest.seat !== null && this.#audience.pace().mode !== "instant";
  }

  async #pause(): Promise<void> {
    this.state = "paused";
    this.#audience.redraw();
    await new Promise<void>((resolve) => (this.#wake = resolve));
    this.state = "telling";
  }

  async #tell(event: StoryEvent): Promise<void> {
    const pace = this.#audience.pace();
    const passage = { event, shown: 0, fresh: true };
    this.passages.push(passage);
    this.#audience.announce(event.text);
    if (event.patch) this.told = { ...this.told, view: patched(this.told.view, event.patch) };

    if (event.roll || AT_ONCE.has(event.type) || pace.mode === "instant") {
      passage.shown = event.text.length;
      if (event.roll && pace.mode !== "instant") await this.#linger(ROLL_MS);
      return;
    }
    for (const piece of piecesOf(event.text, pace.mode)) {
      passage.shown += piece.length;
      await this.#linger(readingTime(piece, pace));
    }
  }

  async #linger(ms: number): Promise<void> {
    if (this.#hurried || document.hidden) return;
    this.#audience.redraw();
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, ms);
    });
  }
}
