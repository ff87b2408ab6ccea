import speakerOff from "icon:speaker-off";
import speaker from "icon:speaker";
import { html, type TemplateResult } from "lit-html";
import { seatResult } from "../../../shared/protocol/seat-result.ts";
import type { Snapshot, StoryEvent } from "../../api/index.ts";
import { loadSounds } from "../games/registry.ts";
import { showNote } from "../shell/note.ts";
import { icon } from "../shell/parts.ts";
import { recall, remember } from "../shell/storage.ts";
import type { Mixer } from "../sound/mixer.ts";
import type { Narrator } from "./narrator.ts";

/** One for all pages, since a browser lets it start only at a tap or a key. */
let context: AudioContext | undefined;
/** A big screen asks at each visit, and keeps the answer from one game to the next. */
let screenIsOn = false;

/** Whether a page has sound, and its button. What makes the sounds is fetched when they are first wanted. */
export class Soundtrack {
  readonly #narrator: Narrator;
  readonly #leaving: AbortSignal;
  readonly #redraw: () => void;
  /** The player has asked for sound here although a big screen has it. */
  #besideScreen = false;
  #started = false;
  #mixer: Mixer | undefined;

  constructor(narrator: Narrator, leaving: AbortSignal, redraw: () => void) {
    this.#narrator = narrator;
    this.#leaving = leaving;
    this.#redraw = redraw;
    const follow = () => this.follow();
    for (const type of ["click", "keydown", "visibilitychange"])
      document.addEventListener(type, follow, { signal: leaving });
    leaving.addEventListener("abort", follow);
  }

  get isOn(): boolean {
    const { screen, screens } = this.#narrator.latest;
    if (screen) return screenIsOn;
    return screens ? this.#besideScreen : recall("sound") === "on";
  }

  button(className: string, word: unknown): TemplateResult {
    return html`<button class=${className} aria-pressed=${this.isOn} @click=${this.#toggle}>
      ${icon(this.isOn ? speaker : speakerOff)}${word}
    </button>`;
  }

  /** Call it whenever the page is drawn. */
  follow(): void {
    if (!this.isOn || this.#leaving.aborted || document.hidden) return this.#stop();
    context ??= new AudioContext();
    if (context.state !== "running") void context.resume();
    if (!this.#started) void this.#start(context);
    this.#mixer?.show(this.#narrator.told);
  }

  /** An event is being told, and has changed the view from this. */
  tell(event: StoryEvent, before: Snapshot["view"]): void {
    // Cues for a context that is waiting for its first tap would all sound at that tap.
    if (context?.state !== "running") return;
    const { told, latest } = this.#narrator;
    const { result, seat } = latest;
    const won = result !== null && (seat === null ? result : seatResult(result, seat)).won;
    this.#mixer?.tell(event, before, told.view, won);
  }

  readonly #toggle = (): void => {
    const { screen, screens } = this.#narrator.latest;
    const on = !this.isOn;
    if (screen) screenIsOn = on;
    else if (screens) this.#besideScreen = on;
    else remember("sound", on ? "on" : undefined);
    this.#redraw();
  };

  async #start(context: AudioContext): Promise<void> {
    this.#started = true;
    try {
      const { game } = this.#narrator.latest;
      const [{ Mixer }, sounds] = await Promise.all([
        import("../sound/mixer.ts"),
        loadSounds(game),
      ]);
      this.#mixer ??= new Mixer(context, sounds);
    } catch {
      return showNote(
        undefined,
        "refused",
        "The sounds could not be fetched. Reload to try again.",
      );
    }
    this.follow();
  }

  #stop(): void {
    if (this.#mixer) void context?.suspend();
    this.#mixer?.stop();
    this.#mixer = undefined;
    this.#started = false;
  }
}
