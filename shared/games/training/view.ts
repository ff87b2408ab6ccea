import { LOCK } from "./content/numbers.ts";
import type { TrainingView } from "./protocol/session.ts";
import type { Run } from "./rules/state.ts";

/** What the player and any spectator see. It never holds what is in a closed chest. */
export function viewOf(run: Run | null): TrainingView {
  const scene = run?.scene;
  return {
    room: run?.room ?? "guild",
    scene: scene?.at ?? "guild",
    hero: run?.hero ?? null,
    foe: scene?.at === "fight" ? scene.foe : null,
    lock:
      scene?.at === "lock"
        ? { triesLeft: LOCK.tries - scene.wrongCodes.length, wrongCodes: scene.wrongCodes }
        : null,
    chestOpen: scene?.at === "potion" || (scene?.at === "chest" && scene.open === true),
    torchLit: run?.torchLit ?? false,
    knowsWeakness: run?.knowsWeakness ?? false,
    hasGem: run?.hasGem ?? false,
  };
}
