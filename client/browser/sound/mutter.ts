import type { Cue, Note } from "./notes.ts";

/** How somebody sounds. `syllable` is how long each takes, in seconds. */
export interface Voice extends Pick<Note, "wave" | "pitch" | "throb"> {
  syllable: number;
  /** In semitones: how far each syllable slides. */
  slide?: number;
}

export const PLAIN_VOICE: Voice = { wave: "triangle", pitch: 220, syllable: 0.09 };

const MOST_SYLLABLES = 7;
/** In semitones from the voice's pitch. */
const STEPS = [0, 2, -2, 3, -1];
const QUESTION = 6;
const LEVELS = { sine: 0.16, triangle: 0.18, square: 0.08, sawtooth: 0.13, noise: 0.24 };

/** A syllable for each of a line's first words. The same line always has the same tune, and a question rises. */
export function mutter({ syllable, slide = -1, ...voice }: Voice, line: string): Cue {
  const speech = line.slice(line.indexOf("“") + 1);
  const words = speech.split(" ").slice(0, MOST_SYLLABLES);
  const asks = /\?\W*$/.test(speech.slice(-4));

  return words.map((word, index) => {
    const step = asks && index === words.length - 1 ? QUESTION : STEPS[word.length % STEPS.length];
    const pitch = voice.pitch * 2 ** ((step ?? 0) / 12);
    return {
      ...voice,
      pitch,
      to: pitch * 2 ** (slide / 12),
      at: index * syllable * 1.15,
      lasts: syllable,
      swell: syllable / 4,
      level: LEVELS[voice.wave],
      muffle: Math.max(700, pitch * 4),
    };
  });
}
