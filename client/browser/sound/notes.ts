/** One tone or burst of noise. Times are in seconds, and pitches in hertz. */
export interface Note {
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** For noise, the middle of the band that is heard. */
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  at?: number;
  lasts: number;
  /** Its loudest, from 0 to 1. */
  level: number;
  /** With this it takes so long to fade in, and as long to fade out. Without, it is struck and dies away. */
  swell?: number;
  /** How often a second it throbs, as a purr does. */
  throb?: number;
  /** What is higher than this is softened. */
  muffle?: number;
}

export type Cue = Note[];

/** A cue that is begun again at this interval. Its notes may run on into the next round. */
export interface Loop {
  every: number;
  notes: Cue;
}

export const lengthOf = (cue: Cue): number =>
  Math.max(0, ...cue.map(({ at = 0, lasts }) => at + lasts));

export const later = (seconds: number, cue: Cue): Cue =>
  cue.map((note) => ({ ...note, at: (note.at ?? 0) + seconds }));

export const repeatedAt = (times: number[], ...cue: Cue): Cue =>
  times.flatMap((time) => later(time, cue));

/** The same note at each of these semitones above its pitch, `gap` apart. */
export const tune = (semitones: number[], gap: number, note: Note): Cue =>
  later(
    note.at ?? 0,
    semitones.map((step, index) => ({
      ...note,
      pitch: note.pitch * 2 ** (step / 12),
      at: index * gap,
    })),
  );
