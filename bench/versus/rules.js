// What every contender plays: the Training Dungeon's real rules, begun again whenever they end, so that
// what is measured is moves and not the opening of sessions.
import { readMove } from "../../dist/shared/engine/read-move.js";
import { playMove, startMatch } from "../../dist/shared/engine/match.js";
import { heardBy } from "../../dist/shared/engine/table.js";
import { training } from "../../dist/shared/games/training/game.js";

const SETUP = { seats: [{ name: "Pip" }], options: {} };

export const endless = {
  ...training,
  act(state, move, table) {
    const next = training.act(state, move, table);
    return training.result(next) ? training.start(SETUP, table) : next;
  },
  result: () => null,
};

/** Each gives the match to keep, and the update to send. */
export const begin = (seed) => withUpdate(startMatch(endless, seed, SETUP));

export function play(match, action) {
  const move = readMove(action, endless.choices(match.state, 0), 0);
  if (move.refused) throw new Error(move.reason);
  return withUpdate(playMove(endless, match, move));
}

function withUpdate({ match, told }) {
  const { state, turn } = match;
  return {
    match,
    update: {
      turn,
      events: heardBy(0, told),
      choices: endless.choices(state, 0),
      view: endless.view(state, 0),
    },
  };
}
