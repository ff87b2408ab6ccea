import type { TrainingView } from "../../../../shared/games/training/protocol/session.ts";
import { CUES } from "../../sound/cues.ts";
import type { GameSounds } from "../../sound/game-sounds.ts";
import type { Place } from "../../sound/loops.ts";

const PLACES: Record<TrainingView["room"], Place> = {
  guild: "hall",
  corridor: "dungeon",
  chest: "crypt",
  fountain: "water",
  chasm: "wind",
};

export const sounds: GameSounds<TrainingView> = {
  place: ({ room }) => PLACES[room],
  cue: ({ type }, _before, { room }) =>
    type === "scene" && room === "chest" ? CUES.door : undefined,
};
