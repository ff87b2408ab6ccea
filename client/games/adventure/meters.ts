import type { AdventureView } from "../../../shared/games/adventure/protocol/session.ts";

/** The meters that apply in this world. */
export const metersOf = ({ needs }: AdventureView) =>
  needs ? (["hunger", "fatigue", "damage"] as const) : (["damage"] as const);
