import type { Move } from "../protocol/story.ts";
import { oneIn, seededDice } from "./dice.ts";
import type { Game, Seat } from "./game.ts";
import type { Match } from "./match.ts";

/** At each chance, one bot in this many gets in ahead of the people. */
const HASTY = 5;

/**
 * The next move that a bot makes, if one does. Bots never keep people waiting: they all move once no
 * person is awaited. Now and then one moves sooner, so that bots are not always last.
 */
export function nextBotMove(
  game: Game,
  match: Match,
  seed: string,
  isBot: boolean[],
): Move | undefined {
  if (game.turnless) return undefined;

  const awaited = [...isBot.keys()].filter((seat) => game.awaited(match.state, seat));
  const bots = awaited.filter((seat) => isBot[seat]);
  if (bots.length === 0) return undefined;

  const dice = botDice(seed, match);
  const peopleDone = bots.length === awaited.length;
  if (!peopleDone && game.anyoneDecides?.(match.state)) return undefined;

  const seat = peopleDone ? bots[dice.roll(bots.length) - 1] : bots.find(() => oneIn(HASTY, dice));
  return seat === undefined ? undefined : { ...game.bot(match.state, seat, dice), by: "bot" };
}

/** The move that is made for a player whose time has run out. */
export function timerMove(game: Game, match: Match, seed: string, seat: Seat): Move {
  return { ...game.bot(match.state, seat, botDice(seed, match)), by: "timer" };
}

/** Bots think with dice of their own, which chat and other people's secret picks do not disturb. */
const botDice = (seed: string, { moves }: Match) => seededDice(`bot ${moves}:${seed}`);
