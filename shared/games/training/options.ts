import { chasmOptions } from "./rooms/chasm.ts";
import { chestOptions, potionOptions } from "./rooms/chest.ts";
import { corridorOptions } from "./rooms/corridor.ts";
import { corridorFightOptions, golemOptions } from "./rooms/creatures.ts";
import { lockOptions } from "./rooms/door.ts";
import { fountainOptions } from "./rooms/fountain.ts";
import { guardianFightOptions } from "./rooms/guardian.ts";
import { classOptions } from "./rooms/guild.ts";
import { ledgeOptions } from "./rooms/ledge.ts";
import type { Option, TrainingState } from "./rules/state.ts";

/** What can be done now. This is the map of the game: each scene, and where its rules live. */
export function optionsFor(state: TrainingState): Option[] {
  const { run } = state;
  if (!run) return classOptions(state);

  const { scene } = run;
  switch (scene.at) {
    case "corridor":
      return corridorOptions(run);
    case "golem":
      return golemOptions(run);
    case "fight":
      return run.room === "fountain"
        ? guardianFightOptions(run, scene.foe)
        : corridorFightOptions(run, scene.foe);
    case "lock":
      return lockOptions(run, scene);
    case "chest":
      return chestOptions(run, scene);
    case "potion":
      return potionOptions(run);
    case "fountain":
      return fountainOptions(run, scene);
    case "chasm":
      return chasmOptions(run);
    case "ledge":
      return ledgeOptions(run);
    case "home":
    case "fallen":
      return [];
  }
}
