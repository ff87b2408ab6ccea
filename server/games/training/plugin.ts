import type { Game } from "../../../shared/engine/game.ts";
import { training } from "../../../shared/games/training/game.ts";
import { TrainingResult, TrainingView } from "../../../shared/games/training/protocol/session.ts";

/** It needs nothing but sessions. Its schemas are added here, so that an exported site need not carry them. */
export const plugin: Game = {
  ...training,
  schemas: { view: TrainingView, result: TrainingResult },
};
