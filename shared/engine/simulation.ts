import type { Setup } from "../protocol/session.ts";
import type { Move, Result } from "../protocol/story.ts";
import { pick, seededDice, type Dice } from "./dice.ts";
import type { Game, Seat } from "./game.ts";
import { applyMove, TIMEOUT } from "./match.ts";
import { silentTable } from "./table.ts";

export type Bot<State> = (state: State, seat: Seat, dice: Dice) => Move;

/** A table of figures from many simulated games. */
export interface Report {
  title: string;
  columns: string[];
  rows: string[][];
}

const MOST_MOVES = 100_000;

/** Lets one bot play every seat until the game ends. */
export function playOut<State>(
  game: Game<State>,
  bot: Bot<State>,
  seed: string,
  setup: Setup,
): Result {
  const dice = seededDice(`bot:${seed}`);
  const table = silentTable(seededDice(seed));
  let state = game.start(setup, table);

  for (let turn = 0; turn < MOST_MOVES; turn++) {
    const result = game.result(state);
    if (result) return result;

    const awaited = [...setup.seats.keys()].filter((seat) => game.awaited(state, seat));
    const move = awaited.length > 0 ? bot(state, pick(awaited, dice), dice) : TIMEOUT;
    state = applyMove(game, state, move, table);
  }
  throw new Error(`${game.title} did not end with the seed "${seed}".`);
}

/** A bot that can play any game, badly. */
export function randomBot<State>(game: Game<State>): Bot<State> {
  return (state, seat, dice) => {
    const { id, input } = pick(game.choices(state, seat), dice);
    const move = { seat, choice: id };

    switch (input?.kind) {
      case undefined:
        return move;
      case "text":
        return { ...move, text: pick(textsFor(input), dice) };
      case "amount":
        return { ...move, amount: input.min - 1 + dice.roll(input.max - input.min + 1) };
    }
  };
}

/** Texts that a simulated player may type for a choice. */
export const textsFor = ({ suggestions }: { suggestions: string[] }): string[] =>
  suggestions.length > 0 ? suggestions : ["hello"];

export const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;
