import { repeatedAt, tune, type Cue, type Loop, type Note } from "./notes.ts";

const ROUND = 12;
const FADE = 2;

/** It fades out while the next round's fades in. */
const steady = (wave: Note["wave"], pitch: number, level: number, throb?: number): Note => ({
  wave,
  pitch,
  level,
  throb,
  lasts: ROUND + FADE,
  swell: FADE,
});
const air = (pitch: number, level = 0.05, throb?: number): Note =>
  steady("noise", pitch, level, throb);
const drone = (pitch: number, semitones: number[]): Cue =>
  tune(semitones, 0, steady("triangle", pitch, 0.008));

const drips = (...times: number[]): Cue =>
  times.map((at, index) => {
    const pitch = 900 + 170 * (index % 3);
    return { wave: "sine", pitch, to: pitch * 1.9, at, lasts: 0.09, level: 0.035 };
  });
const CRACKLE = repeatedAt([0.4, 0.5, 1.9, 3.1, 3.2, 3.5, 5.6, 6.8, 8.3, 8.4, 10.1, 11.3], {
  wave: "noise",
  pitch: 2800,
  lasts: 0.025,
  level: 0.07,
});
const ticks = (gap: number, level: number): Cue =>
  Array.from({ length: ROUND / gap }, (_none, index) => ({
    wave: "noise",
    pitch: index % 2 ? 1500 : 2100,
    at: index * gap,
    lasts: 0.025,
    level,
  }));
const plucked = (pitch: number, semitones: number[]): Cue =>
  tune(semitones, ROUND / semitones.length, { wave: "triangle", pitch, lasts: 2, level: 0.025 });
const CRICKETS = repeatedAt([0.5, 1.3, 2.1, 5.2, 6, 9.1, 9.9, 10.7], {
  wave: "sine",
  pitch: 4300,
  lasts: 0.3,
  swell: 0.08,
  throb: 28,
  level: 0.008,
});

const loop = (...notes: (Note | Cue)[]): Loop => ({ every: ROUND, notes: notes.flat() });

/** The sound of each kind of place. A game says which kind it is in. */
export const LOOPS = {
  hall: loop(air(240), CRACKLE, plucked(262, [0, 7, 4, 9, 7, 2])),
  dungeon: loop(air(200, 0.07), drone(110, [0, 7]), drips(2.3, 8.9)),
  cave: loop(air(320), drone(98, [0]), drips(0.7, 2.1, 2.6, 5.3, 7.8, 9.2, 11)),
  crypt: loop(air(170, 0.06), drone(147, [0, 3, 6])),
  court: loop(drone(147, [0, 7]), plucked(294, [0, 3, 7, 8, 7, 3, 2, -1])),
  glow: loop(drone(220, [0, 7]), plucked(880, [0, 6, 11, 4])),
  library: loop(air(180, 0.04), ticks(2, 0.05), plucked(196, [0, 10, 3])),
  clockwork: loop(air(260, 0.06, 1), drone(123, [0]), ticks(0.5, 0.07)),
  fire: loop(air(210, 0.11, 0.5), CRACKLE),
  kitchen: loop(air(3600, 0.008), CRACKLE, drips(1, 1.2, 4.4, 4.5, 4.8, 9, 9.3)),
  water: loop(air(700, 0.045, 0.25), air(2200, 0.012), drips(3.3, 7.1)),
  wind: loop(air(420, 0.07, 1 / 6), air(950, 0.022, 0.25)),
  garden: loop(air(300, 0.03), air(650, 0.025, 1 / 6), CRICKETS),
  street: loop(air(190, 0.07), { ...air(300, 0.05), to: 700, at: 3, lasts: 6, swell: 3 }),
  house: loop(air(160, 0.05), ticks(1, 0.05)),
} satisfies Record<string, Loop>;

export type Place = keyof typeof LOOPS;
