import type { ExpeditionView } from "../../../games/expedition/index.ts";
import { CUES } from "../../sound/cues.ts";
import type { GameSounds } from "../../sound/game-sounds.ts";
import { PLAIN_VOICE } from "../../sound/mutter.ts";
import { sceneryFor } from "./scenery.ts";

const total = ({ party }: ExpeditionView, figure: "health" | "gold"): number =>
  party.reduce((sum, member) => sum + member[figure], 0);

export const sounds: GameSounds<ExpeditionView> = {
  place({ phase, rooms, at }) {
    if (phase !== "delving") return "hall";
    return sceneryFor(rooms[at]?.tags ?? []).loop;
  },

  voice: ({ seat = 0 }) => ({ ...PLAIN_VOICE, pitch: 170 + 55 * seat }),

  cue({ type }, before, after) {
    if (type === "scene") return CUES.door;
    if (type !== "change") return undefined;
    const health = total(after, "health") - total(before, "health");
    if (health !== 0) return health < 0 ? CUES.hurt : CUES.heal;
    return total(after, "gold") === total(before, "gold") ? undefined : CUES.coins;
  },
};
