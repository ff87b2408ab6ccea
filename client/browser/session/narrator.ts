import { applyPatch, type Snapshot, type StoryEvent } from "../../api/index.ts";
import { styleOf } from "../../common/events.ts";
import { piecesOf, readingTime, type Pace } from "../../common/pace.ts";

/** An event on the page. */
export interface Paragraph {
  event: StoryEvent;
  /** How much of its text is on the page. */
  shown: number;
  /** Told just now at a pace, and so worth animating. */
  fresh: boolean;
}

export interface NarratorHost {
  pace(): Pace;
  tempo(): number;
  /** For a reader who cannot ask to go on: how long a scene stays up once it has been told. */
  dwellMs?: number;
  redraw(): void;
  /** Gets each passage whole and once, for a screen reader. */
  announce(text: string): void;
  /** Gets each event as its telling begins, and the view as it was before. */
  sound(event: StoryEvent, before: Snapshot["view"]): void;
}

/** How much slower a story is told to a room than to one reader. */
export const SHOW_TEMPO = 1.8;

const ROLL_MS = 1100;
const ROUTINE_ROLL_MS = 400;
const REVEAL_MS = 800;

/** Text that comes all at once still pauses after this many passages, before they scroll away. */
const SCREENFUL = 6;

const isChat = (event: StoryEvent): boolean => styleOf(event).form === "chat";

/** Tells a session's events at the reader's pace, and holds back whatever has not been told. */
export class Narrator {
  readonly paragraphs: Paragraph[] = [];
  /** Chat waits for no story. */
  readonly chat: StoryEvent[] = [];
  state: "idle" | "telling" | "paused" = "idle";
  /** The snapshot as far as the story has got. */
  told: Snapshot;
  latest: Snapshot;
  replaying = false;
  /** The first passage of the latest telling, if that came all at once and so is still to be read. */
  unread: Paragraph | undefined;

  #untold: StoryEvent[] = [];
  #hurried = false;
  #wake = (): void => undefined;
  readonly #host: NarratorHost;

  constructor(first: Snapshot, host: NarratorHost) {
    this.told = this.latest = first;
    this.#host = host;
  }

  /** Puts what happened before this visit on the page, all at once. */
  recall(snapshot: Snapshot): void {
    this.told = this.latest = snapshot;
    for (const event of snapshot.events) {
      if (isChat(event)) this.chat.push(event);
      else this.paragraphs.push({ event, shown: event.text.length, fresh: false });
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
      (isChat(event) ? this.chat : this.#untold).push(event);
      if (isChat(event))
        this.#host.announce(event.private ? `Not heard by all. ${event.text}` : event.text);
    }
    if (this.state === "idle") void this.#tellAll();
  }

  /** Whether a later move has already begun another scene. */
  isBehind(event = this.paragraphs.at(-1)?.event): boolean {
    return this.#untold.some(({ pause, turn }) => pause && turn > (event?.turn ?? 0));
  }

  lastMove(): StoryEvent[] {
    const turn = this.paragraphs.at(-1)?.event.turn;
    const from = this.paragraphs.findLastIndex(({ event }) => event.turn !== turn) + 1;
    return this.paragraphs.slice(from).map(({ event }) => event);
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
    const alreadyTold = this.paragraphs.length;
    if (this.#untold.length > 0) this.unread = undefined;

    for (let event = this.#untold.shift(); event; event = this.#untold.shift()) {
      const newScene = event.pause && this.#waitsForReader(this.paragraphs.length - alreadyTold);
      if (newScene || this.#turnsPage(event)) await this.#pause();
      const { dwellMs } = this.#host;
      if (dwellMs && event.pause && !this.#hurried && !this.isBehind(event))
        await this.#linger(dwellMs);
      for (const wait of this.#tell(event)) {
        if (wait > 0 && !this.#hurried && !document.hidden)
          await this.#linger(wait * this.#host.tempo());
      }
    }
    this.told = this.latest;
    this.state = "idle";
    this.#host.redraw();
  }

  /** A spectator is never paused, nor a player who is already a whole scene behind. */
  #waitsForReader(paragraphsTold: number): boolean {
    if (this.replaying) return true;
    if (this.latest.seat === null || this.#untold.some(({ pause }) => pause)) return false;
    return this.#host.pace().mode !== "instant" || paragraphsTold >= SCREENFUL;
  }

  async #pause(): Promise<void> {
    this.state = "paused";
    this.#host.redraw();
    await new Promise<void>((resolve) => (this.#wake = resolve));
    this.state = "telling";
    this.unread = undefined;
  }

  /** A replay that comes all at once goes a page at a time, or a game with few scenes would be over unseen. */
  #turnsPage({ turn }: StoryEvent): boolean {
    if (!this.replaying || !this.unread || turn === this.paragraphs.at(-1)?.event.turn)
      return false;
    return this.paragraphs.length - this.paragraphs.lastIndexOf(this.unread) >= 2 * SCREENFUL;
  }

  /** Puts an event on the page piece by piece, and yields the milliseconds to wait after each. */
  *#tell(event: StoryEvent): Generator<number> {
    const pace = this.#host.pace();
    const paragraph = { event, shown: 0, fresh: pace.mode !== "instant" };
    if (!paragraph.fresh) this.unread ??= paragraph;
    this.paragraphs.push(paragraph);
    this.#host.announce(event.text);
    const before = this.told.view;
    if (event.patch) this.told = { ...this.told, view: applyPatch(before, event.patch) };
    this.#host.sound(event, before);

    const { form, atOnce = form !== "prose" } = styleOf(event);
    const step = this.replaying && form === "step" ? REVEAL_MS : 0;
    const roll = event.routine ? ROUTINE_ROLL_MS : ROLL_MS;
    const moment = event.roll ? roll : form === "reveal" ? REVEAL_MS : step;
    if (moment > 0 || atOnce || pace.mode === "instant") {
      paragraph.shown = event.text.length;
      yield pace.mode === "instant" ? 0 : moment;
      return;
    }
    for (const piece of piecesOf(event.text, pace.mode)) {
      paragraph.shown += piece.length;
      yield readingTime(piece, pace);
    }
  }

  async #linger(ms: number): Promise<void> {
    this.#host.redraw();
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, ms);
    });
  }
}
