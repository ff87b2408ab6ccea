import type {
  DonjonView,
  MonsterView,
  PlaceView,
} from "../../../../shared/games/donjon/protocol/session.ts";
import { CUES } from "../../sound/cues.ts";
import type { GameSounds } from "../../sound/game-sounds.ts";
import type { Place } from "../../sound/loops.ts";
import type { Voice } from "../../sound/mutter.ts";

/** From the first floor down. Like the floors' names, they come round again. */
const FLOORS: Place[] = [
  ...(["dungeon", "cave", "water", "crypt", "court"] as const),
  ...(["glow", "clockwork", "wind", "library", "fire"] as const),
];

export const VOICES: Record<MonsterView["kind"], Voice> = {
  slime: { wave: "sine", pitch: 330, syllable: 0.1, slide: 9 },
  goblin: { wave: "square", pitch: 470, syllable: 0.055, slide: 2 },
  bandit: { wave: "sawtooth", pitch: 150, syllable: 0.09 },
  snake: { wave: "noise", pitch: 4200, syllable: 0.15, slide: -3 },
  rock: { wave: "square", pitch: 62, syllable: 0.2, throb: 19 },
  dragon: { wave: "sawtooth", pitch: 92, syllable: 0.16, slide: -4, throb: 38 },
};

const DOORS: PlaceView["kind"][] = ["vault", "captive"];

const isKind = (kind: string): kind is MonsterView["kind"] => kind in VOICES;

export const sounds: GameSounds<DonjonView> = {
  place: ({ floor }) => FLOORS[(floor - 1) % FLOORS.length] ?? "dungeon",

  /** Each of a kind is up to two semitones from its kind's pitch. */
  voice({ about }, { monsters, party }) {
    const speaker = [...monsters, ...party].find(({ id }) => id === about);
    if (!speaker || !isKind(speaker.kind)) return undefined;
    const voice = VOICES[speaker.kind];
    return { ...voice, pitch: voice.pitch * 2 ** ((((speaker.look ?? 2) % 5) - 2) / 12) };
  },

  // A run that was begun under version 1 of the rules replays without places.
  cue({ type }, { places = [], position }) {
    const here = places.find(({ x, y }) => x === position.x && y === position.y);
    return type === "success" && here && DOORS.includes(here.kind) ? CUES.door : undefined;
  },
};
