import type { Cue, Note } from "./notes.ts";

/** A ramp cannot reach silence, so it ends here. */
const FAINT = 0.0001;
/** A note that began any more suddenly would click. */
const STRIKE = 0.006;
const NOISE_SECONDS = 3;

/** Makes the nodes that sound a cue at a time on the context's clock. They are let go when it ends. */
export function playCue(output: AudioNode, cue: Cue, when: number): void {
  for (const note of cue) playNote(output, note, when + (note.at ?? 0));
}

function playNote(output: AudioNode, note: Note, start: number): void {
  const { context } = output;
  const end = start + note.lasts;
  const run = (source: AudioScheduledSourceNode): AudioNode => {
    source.start(start);
    source.stop(end);
    return source;
  };

  const shaped =
    note.wave === "noise"
      ? new BiquadFilterNode(context, { type: "bandpass" })
      : new OscillatorNode(context, { type: note.wave });
  if (shaped instanceof OscillatorNode) run(shaped);
  else run(noiseIn(context)).connect(shaped);
  shaped.frequency.setValueAtTime(note.pitch, start);
  if (note.to) shaped.frequency.exponentialRampToValueAtTime(note.to, end);

  let last: AudioNode = shaped;
  if (note.muffle) last = last.connect(new BiquadFilterNode(context, { frequency: note.muffle }));
  if (note.throb) {
    const throbbing = new GainNode(context, { gain: 0.5 });
    run(new OscillatorNode(context, { frequency: note.throb }))
      .connect(new GainNode(context, { gain: 0.5 }))
      .connect(throbbing.gain);
    last = last.connect(throbbing);
  }
  last.connect(envelopeOf(context, note, start)).connect(output);
}

function envelopeOf(context: BaseAudioContext, { level, lasts, swell }: Note, start: number) {
  const envelope = new GainNode(context, { gain: 0 });
  const { gain } = envelope;
  gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + (swell ?? STRIKE));
  if (swell)
    gain.setValueAtTime(level, start + lasts - swell).linearRampToValueAtTime(0, start + lasts);
  else gain.exponentialRampToValueAtTime(level / 100 + FAINT, start + lasts);
  return envelope;
}

let noise: AudioBuffer | undefined;

function noiseIn(context: BaseAudioContext): AudioBufferSourceNode {
  const { sampleRate } = context;
  if (!noise) {
    noise = new AudioBuffer({ sampleRate, length: NOISE_SECONDS * sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}
