import type { Snapshot, StoryEvent } from "../../api/index.ts";
import { cueOf } from "./cues.ts";
import type { GameSounds } from "./game-sounds.ts";
import { LOOPS } from "./loops.ts";
import { mutter, PLAIN_VOICE } from "./mutter.ts";
import { lengthOf, type Cue, type Loop } from "./notes.ts";
import { playCue } from "./synth.ts";

/** Of cues that come at once, as when a reader hurries, only the last few are played. */
const MOST_AT_ONCE = 4;
/** In seconds: the longest that one cue keeps the next waiting, and that any waits. */
const WAIT = { each: 0.4, most: 1.3 };
const FADE = 0.4;
const TICK_MS = 500;

/** Plays one page's cues in order, over the loop of the place. */
export class Mixer {
  readonly #context: BaseAudioContext;
  readonly #sounds: GameSounds;
  readonly #output: AudioNode;
  readonly #ticking = setInterval(() => this.#continueLoop(), TICK_MS);
  #gathered: Cue[] = [];
  #freeAt = 0;
  #playing: { loop: Loop; fader: GainNode; nextAt: number } | undefined;

  constructor(context: BaseAudioContext, sounds: GameSounds) {
    this.#context = context;
    this.#sounds = sounds;
    // It acts only when several cues add up to too much.
    this.#output = new DynamicsCompressorNode(context, { threshold: -6, knee: 0, ratio: 20 });
    this.#output.connect(context.destination);
  }

  tell(event: StoryEvent, before: Snapshot["view"], after: Snapshot["view"], won: boolean): void {
    const sounds = this.#sounds;
    const cue =
      event.type === "speech"
        ? mutter(sounds.voice?.(event, after) ?? PLAIN_VOICE, event.text)
        : (sounds.cue?.(event, before, after) ?? cueOf(event, won));
    if (cue && this.#gathered.push(cue) === 1) queueMicrotask(() => this.#playGathered());
  }

  /** Fades to the loop of the place that is shown. A lobby has the hall's, and a game that has ended has none. */
  show({ view, begun, result }: Snapshot): void {
    const inGame = begun && Object.keys(view).length > 0;
    const loop = result ? undefined : LOOPS[(inGame && this.#sounds.place?.(view)) || "hall"];
    if (loop === this.#playing?.loop) return;

    const now = this.#context.currentTime;
    this.#playing?.fader.gain.setTargetAtTime(0, now, FADE);
    this.#playing = loop && { loop, fader: new GainNode(this.#context), nextAt: now };
    this.#playing?.fader.connect(this.#output);
    this.#continueLoop();
  }

  stop(): void {
    clearInterval(this.#ticking);
    this.#output.disconnect();
  }

  #playGathered(): void {
    const now = this.#context.currentTime;
    for (const cue of [...new Set(this.#gathered.splice(0))].slice(-MOST_AT_ONCE)) {
      const when = Math.max(now, this.#freeAt);
      if (when > now + WAIT.most) return;
      playCue(this.#output, cue, when);
      this.#freeAt = when + Math.min(lengthOf(cue), WAIT.each);
    }
  }

  #continueLoop(): void {
    const playing = this.#playing;
    const now = this.#context.currentTime;
    if (!playing || playing.nextAt > now + (2 * TICK_MS) / 1000) return;
    const when = Math.max(now, playing.nextAt);
    playCue(playing.fader, playing.loop.notes, when);
    playing.nextAt = when + playing.loop.every;
  }
}
