import type { Snapshot } from "../../../shared/protocol/session.ts";
import type { StoryEvent } from "../../../shared/protocol/story.ts";
import { piecesOf, readingTime, type Pace } from "../../pace.ts";
import { applyPatch } from "../../../shared/protocol/patch.ts";

export interface Passage {
  event: StoryEvent;
  /** How much of its text is on the page. */
  shown: number;
  /** Told just now at a pace, and so worth animating. */
  fresh: boolean;
}

export interface Audience {
  pace(): Pace;
  tempo(): number;
  redraw(): void;
  /** Gets each passage whole and once, for a screen reader. */
  announce(text: string): void;
}

const ROLL_MS = 1100;
const REVEAL_MS = 800;
/** Labels and a player's own words are not worth waiting for. */
const AT_ONCE = new Set(["scene", "choice", "party", "step", "bump", "said"]);
/** Text that comes all at once still pauses after this many passages, before they scroll away. */
const SCREENFUL = 6;

/** Tells a session's events at the reader's pace, and holds back whatever has not been told. */
export class Narrator {
  readonly passages: Passage[] = [];
  /** Chat waits for no story. */
  readonly chat: StoryEvent[] = [];
  state: "idle" | "telling" | "paused" = "idle";
  /** The snapshot as far as the story has got. */
  told: Snapshot;
  latest: Snapshot;
  replaying = false;
  /** The first passage of the latest telling, if that came all at once and so is still to be read. */
  unread: Passage | undefined;

  #untold: StoryEvent[] = [];
  #hurried = false;
  #wake = (): void => undefined;
  readonly #audience: Audience;

  constructor(first: Snapshot, audience: Audience) {
    this.told = this.latest = first;
    this.#audience = audience;
  }

  /** Puts what happened before this visit on the page, all at once. */
  recall(snapshot: Snapshot): void {
    this.told = this.latest = snapshot;
    for (const event of snapshot.events) {
      if (event.type === "chat") this.chat.push(event);
      else this.passages.push({ event, shown: event.text.length, fresh: false });
    }
  }

  /** Tells what happened before this visit as if it were happening now, a scene at a time. */
  retell(snapshot: Snapshot): void {
    const opening = snapshot.events.find(({ patch }) => patch)?.patch;
    if (!this.replaying && opening) this.told = { ...snapshot, view: opening, result: null };
    this.replaying = true;
    this.hear(snapshot);
  }

  hear(snapshot: Snapshot): void {
    this.latest = snapshot;
    if (!this.told.begun) this.told = snapshot;

    for (const event of snapshot.events) {
      (event.type === "chat" ? this.chat : this.#untold).push(event);
      if (event.type === "chat") this.#audience.announce(event.text);
    }
    if (this.state === "idle") void this.#tellAll();
  }

  lastMove(): StoryEvent[] {
    const turn = this.passages.at(-1)?.event.turn;
    const from = this.passages.findLastIndex(({ event }) => event.turn !== turn) + 1;
    return this.passages.slice(from).map(({ event }) => event);
  }

  /** Finishes the passage, as far as the next pause; or, at a pause, goes on. */
  hurry(): void {
    this.#hurried = this.state === "telling";
    this.#wake();
  }

  /** It awaits only when there is something to wait for, so that small news does not blink the choices. */
  async #tellAll(): Promise<void> {
    this.state = "telling";
    this.#hurried = false;
    const alreadyTold = this.passages.length;
    if (this.#untold.length > 0) this.unread = undefined;

    for (let event = this.#untold.shift(); event; event = this.#untold.shift()) {
      const newScene = event.pause && this.#waitsForReader(this.passages.length - alreadyTold);
      if (newScene || this.#turnsPage(event)) await this.#pause();
      for (const wait of this.#tell(event)) {
        if (wait > 0 && !this.#hurried && !document.hidden)
          await this.#linger(wait * this.#audience.tempo());
      }
    }
    this.told = this.latest;
    this.state = "idle";
    this.#audience.redraw();
  }

  /** A spectator is never paused, nor a player who is already a whole scene behind. */
  #waitsForReader(passagesTold: number): boolean {
    if (this.replaying) return true;
    if (this.latest.seat === null || this.#untold.some(({ pause }) => pause)) return false;
    return this.#audience.pace().mode !== "instant" || passagesTold >= SCREENFUL;
  }

  async #pause(): Promise<void> {
    this.state = "paused";
    this.#audience.redraw();
    await new Promise<void>((resolve) => (this.#wake = resolve));
    this.state = "telling";
    this.unread = undefined;
  }

  /** A replay that comes all at once goes a page at a time, or a game with few scenes would be over unseen. */
  #turnsPage({ turn }: StoryEvent): boolean {
    if (!this.replaying || !this.unread || turn === this.passages.at(-1)?.event.turn) return false;
    return this.passages.length - this.passages.lastIndexOf(this.unread) >= 2 * SCREENFUL;
  }

  /** Puts an event on the page piece by piece, and yields the milliseconds to wait after each. */
  *#tell(event: StoryEvent): Generator<number> {
    const pace = this.#audience.pace();
    const passage = { event, shown: 0, fresh: pace.mode !== "instant" };
    if (!passage.fresh) this.unread ??= passage;
    this.passages.push(passage);
    this.#audience.announce(event.text);
    if (event.patch) this.told = { ...this.told, view: applyPatch(this.told.view, event.patch) };

    const step = this.replaying && event.type === "step" ? REVEAL_MS : 0;
    const moment = event.roll ? ROLL_MS : event.type === "reveal" ? REVEAL_MS : step;
    if (moment > 0 || AT_ONCE.has(event.type) || pace.mode === "instant") {
      passage.shown = event.text.length;
      yield pace.mode === "instant" ? 0 : moment;
      return;
    }
    for (const piece of piecesOf(event.text, pace.mode)) {
      passage.shown += piece.length;
      yield readingTime(piece, pace);
    }
  }

  async #linger(ms: number): Promise<void> {
    this.#audience.redraw();
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, ms);
    });
  }
}
