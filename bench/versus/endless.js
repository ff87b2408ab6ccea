// The Training Dungeon, begun again whenever it ends, so that what is measured is moves and not openings.
import { training } from "../../dist/shared/games/training/game.js";

export const SOLO = { seats: [{ name: "Pip" }], options: {} };

export const endless = {
  ...training,
  act(state, move, table) {
    const next = training.act(state, move, table);
    return training.result(next) ? training.start(SOLO, table) : next;
  },
  result: () => null,
};
