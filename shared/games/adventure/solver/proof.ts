import type { World } from "../world/model.ts";
import { possibleIn } from "../world/possible.ts";

/** When no `Win` is even possible, the world is proved unwinnable. */
export const mightBeWon = (world: World): boolean => possibleIn(world).has("win");
