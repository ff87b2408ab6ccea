// The real rules that every contender plays, and a game in memory for the peers to play them in.
import {
  revisionOfShipped,
  shippedRooms,
} from "../../dist/server/games/expedition/rooms/shipped.js";
import { seededDice } from "../../dist/shared/engine/dice.js";
import { endTurn, playMove, startMatch } from "../../dist/shared/engine/match.js";
import { readMove } from "../../dist/shared/engine/read-move.js";
import { heardBy } from "../../dist/shared/engine/table.js";
import { expeditionIn } from "../../dist/shared/games/expedition/game.js";
import { openRoom } from "../../dist/shared/games/expedition/language/checker.js";
import { drawRooms } from "../../dist/shared/games/expedition/rules/draw-rooms.js";
import { dealAdventurer } from "../../dist/shared/rules/adventurer.js";
import { endless, SOLO } from "./endless.js";

const NAMES = ["Ash", "Bryn", "Cob", "Dot"];

const rooms = new Map();
const expedition = expeditionIn((id) => rooms.get(id).room);

function readRooms() {
  for (const { id, xml } of shippedRooms()) {
    const [room, { simulated_rate, harm }] = [openRoom(xml), revisionOfShipped(xml)];
    const entry = { id, hash: id, successRate: simulated_rate, simulated: true, harm };
    rooms.set(id, { room, entry, tags: room.tags, id, weight: 1 });
  }
}

function expeditionSetup(seed) {
  if (rooms.size === 0) readRooms();
  const dice = seededDice(seed);
  const drawn = drawRooms([...rooms.values()], dice).map(({ entry }) => entry);
  const seats = NAMES.map((name) => ({ name, adventurer: dealAdventurer(dice) }));
  return { seats, options: {}, prepared: { title: "The Benchmark", rooms: drawn } };
}

const RULES = { training: endless, expedition };

/** This and `play` give a step: the match to keep, and what was told. */
export const begin = (game, seed) =>
  startMatch(RULES[game], seed, game === "training" ? SOLO : expeditionSetup(seed));

export function play(game, match, seat, action) {
  const move = readMove(action, RULES[game].choices(match.state, seat), seat);
  if (move.refused) throw new Error(move.reason);
  const step = playMove(RULES[game], match, move);
  return { match: endTurn(step), told: step.told, mover: seat };
}

/** What one seat is sent after a step. */
export function updateFor(game, { match: { state, turn }, told, mover }, seat) {
  return {
    turn,
    answer: mover === seat,
    events: heardBy(seat, told),
    choices: RULES[game].choices(state, seat),
    view: RULES[game].view(state, seat),
    result: RULES[game].result(state),
  };
}
