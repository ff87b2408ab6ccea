import { nextBotMove } from "../../../shared/engine/bots.ts";
import { playMove, startMatch, type Match, type Step } from "../../../shared/engine/match.ts";
import { ROOMS_PER_DUNGEON } from "../../../shared/games/expedition/content/numbers.ts";
import { expeditionIn } from "../../../shared/games/expedition/game.ts";
import type { Room } from "../../../shared/games/expedition/language/room.ts";
import type { ExpeditionState } from "../../../shared/games/expedition/rules/state.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";

const IS_BOT = [false, true, true, true];
const TRAITS = {
  strength: 10,
  dexterity: 10,
  constitution: 10,
  intelligence: 10,
  wisdom: 10,
  charisma: 10,
};

/** A dungeon of one room over and over, for a player and three bots with the longest names and the most quirks. */
export function expeditionOf(room: Room, seed: string) {
  const game = expeditionIn(() => room);
  const quirks = Array.from({ length: 40 }, (_quirk, at) => `Known For Something Old ${at}`);
  const seats = IS_BOT.map((bot, seat) => ({
    name: `${seat}`.padEnd(LIMITS.nameLength, "猫"),
    bot,
    adventurer: { traits: TRAITS, quirks },
  }));
  const entry = { id: "worst", hash: "worst", successRate: 1, simulated: true, harm: 0 };
  const prepared = {
    title: "The Worst",
    rooms: Array.from({ length: ROOMS_PER_DUNGEON }, () => entry),
  };

  /** The player's pick, and the bots' picks after it, which end the round. */
  function round(from: Match<ExpeditionState>): Step<ExpeditionState> {
    const step = playMove(game, from, {
      seat: 0,
      choice: game.choices(from.state, 0)[0]?.id ?? "",
    });
    for (let bots = 1; bots < IS_BOT.length; bots++) {
      const move = nextBotMove(game, step.match, seed, IS_BOT);
      if (!move) break;
      const next = playMove(game, step.match, move);
      step.match = next.match;
      step.told.push(...next.told);
    }
    return step;
  }
  return { game, round, start: startMatch(game, seed, { seats, options: {}, prepared }).match };
}
