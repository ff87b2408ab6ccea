import type { EventType, StoryEvent } from "../../api/index.ts";
import { isGoodNews } from "../../common/events.ts";
import { later, repeatedAt, tune, type Cue, type Note } from "./notes.ts";

const hiss = (pitch: number, lasts: number, level: number, more?: Partial<Note>): Note => ({
  wave: "noise",
  pitch,
  lasts,
  level,
  ...more,
});
/** A phone's speaker plays little below 200 Hz, so a thud begins above that. */
const thud = (pitch: number, lasts: number, level: number, at = 0): Note => ({
  wave: "triangle",
  pitch,
  to: pitch / 4,
  lasts,
  level,
  at,
});
const bell = (pitch: number, lasts = 0.5, level = 0.16): Note => ({
  wave: "sine",
  pitch,
  lasts,
  level,
});
const horn = (pitch: number, lasts: number, level = 0.14): Note => ({
  wave: "sawtooth",
  pitch,
  lasts,
  level,
  muffle: 1400,
});

const CLACK = [hiss(2600, 0.04, 0.45), thud(900, 0.04, 0.16)];
const TUMBLE = repeatedAt([0, 0.07, 0.16, 0.27, 0.4, 0.56, 0.74], ...CLACK);
const HIT = [hiss(1800, 0.09, 0.5), thud(320, 0.2, 0.42)];
const GOOD = tune([0, 7], 0.09, bell(660));
const BAD = tune([0, -3], 0.14, { wave: "triangle", pitch: 294, lasts: 0.4, level: 0.22 });

export const CUES = {
  goodRoll: [...TUMBLE, ...later(0.9, GOOD)],
  badRoll: [...TUMBLE, ...later(0.9, BAD)],
  quickRoll: repeatedAt([0, 0.07, 0.17], ...CLACK),
  good: GOOD,
  bad: BAD,

  hit: HIT,
  critical: [...HIT, bell(1480, 0.6), bell(2217, 0.4, 0.08)],
  hurt: [hiss(700, 0.14, 0.55), thud(240, 0.3, 0.45)],
  miss: [hiss(600, 0.22, 0.3, { to: 2600, swell: 0.1 })],
  fire: [hiss(350, 0.8, 0.6, { to: 1500, swell: 0.2, throb: 17 }), thud(220, 0.4, 0.25)],
  poison: tune([0, 5, 2, 9], 0.08, { ...bell(300, 0.12, 0.24), to: 760 }),
  quake: [hiss(170, 1, 0.9, { swell: 0.15, throb: 11 }), thud(210, 0.7, 0.35)],
  spell: tune([0, 7, 12, 19], 0.045, { ...bell(880, 0.35, 0.12), wave: "triangle" }),
  heal: tune([0, 4, 7, 12], 0.08, bell(523, 0.6, 0.13)),
  death: [{ ...horn(311, 0.8, 0.2), to: 78 }, thud(220, 0.35, 0.35, 0.5)],
  encounter: [thud(240, 0.3, 0.3), ...tune([0, 1], 0.17, horn(196, 0.55, 0.2))],

  step: [hiss(480, 0.07, 0.3)],
  steps: repeatedAt([0, 0.2, 0.4], hiss(480, 0.07, 0.3)),
  bump: [thud(210, 0.13, 0.36)],
  knock: repeatedAt([0, 0.15], thud(420, 0.08, 0.3), hiss(900, 0.03, 0.3)),
  door: [
    ...CLACK,
    { ...horn(190, 0.55, 0.12), at: 0.1, to: 340, swell: 0.12, throb: 31 },
    thud(220, 0.25, 0.36, 0.68),
  ],

  coins: tune([0, 5, 3, 8], 0.055, bell(1976, 0.2, 0.1)),
  chime: tune([0, 7, 16], 0.07, bell(587, 0.8, 0.11)),
  reveal: [hiss(1500, 0.13, 0.28, { to: 4000, swell: 0.06 }), thud(280, 0.25, 0.34, 0.12)],
  wordKept: [thud(280, 0.25, 0.3), ...later(0.1, GOOD)],
  wordBroken: [thud(280, 0.25, 0.3), ...tune([6, 0], 0.18, { ...horn(220, 0.5, 0.2), at: 0.1 })],
  won: [
    ...tune([0, 4, 7], 0.13, horn(392, 0.3)),
    ...later(0.39, tune([0, 7, 12], 0, horn(392, 1.4, 0.1))),
  ],
  lost: tune([0, -1, -2, -7], 0.3, horn(262, 0.8, 0.18)),

  purr: [0, 0.85].flatMap((at) => [
    { ...horn(at ? 62 : 72, 0.8, 0.2), at, muffle: 600, swell: 0.25, throb: 24 },
    hiss(380, 0.8, 0.3, { at, swell: 0.25, throb: 24 }),
  ]),
  meow: [
    { ...horn(520, 0.24, 0.1), to: 830, swell: 0.08, muffle: 2400 },
    { ...horn(830, 0.42, 0.1), at: 0.16, to: 470, swell: 0.08, muffle: 1700 },
  ],
  hiss: [hiss(4800, 0.6, 0.26, { to: 3400, swell: 0.08 })],
} satisfies Record<string, Cue>;

const BY_TYPE: Partial<Record<EventType, Cue>> = {
  scene: CUES.steps,
  step: CUES.step,
  bump: CUES.bump,
  reveal: CUES.reveal,
  success: CUES.good,
  failure: CUES.bad,
  encounter: CUES.encounter,
  hit: CUES.hit,
  miss: CUES.miss,
  damage: CUES.hurt,
  heal: CUES.heal,
  death: CUES.death,
  loot: CUES.coins,
  score: CUES.coins,
  boon: CUES.chime,
  quirk: CUES.chime,
  award: CUES.chime,
  party: CUES.knock,
};

const BY_EFFECT = new Map<string | undefined, Cue>([
  ...(["critical", "fire", "poison", "quake", "door", "purr", "meow", "hiss"] as const).map(
    (name) => [name, CUES[name]] as const,
  ),
  ["light", CUES.spell],
  ["missile", CUES.spell],
  ["kept", CUES.wordKept],
  ["broken", CUES.wordBroken],
]);

/** What an event sounds like in any game, if it makes a sound. `won` is how the game has ended for this listener. */
export function cueOf({ type, effect, roll, routine }: StoryEvent, won: boolean): Cue | undefined {
  if (roll && routine) return CUES.quickRoll;
  if (roll) return isGoodNews(roll) ? CUES.goodRoll : CUES.badRoll;
  if (type === "result") return won ? CUES.won : CUES.lost;
  return BY_EFFECT.get(effect) ?? BY_TYPE[type];
}
