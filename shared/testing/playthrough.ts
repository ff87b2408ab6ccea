import { oneIn, pick, seededDice, type Dice } from "../engine/dice.ts";
import type { Documents, Game, Seat } from "../engine/game.ts";
import { playMove, startMatch, TIMEOUT, type Step } from "../engine/match.ts";
import { readMove } from "../engine/read-move.ts";
import { randomBot } from "../engine/simulation.ts";
import type { Viewer } from "../engine/table.ts";
import type { Setup } from "../protocol/session.ts";
import { Choice, type Move } from "../protocol/story.ts";
import { dealAdventurer } from "../rules/adventurer.ts";
import { conform } from "./conform.ts";
import { firstDifference, throughJson } from "./difference.ts";

export interface LawOptions {
  /** How many games are played. The default is 16. */
  games?: number;
  /** After how many moves a game is given up. The default is 5,000. */
  maxMoves?: number;
  /** False for a game that may go on for ever. */
  mustEnd?: boolean;
  /** The same seed plays the same games. */
  seed?: string;
  /** Used in turn, for a game that needs options, or what its back end would prepare. */
  setups?: LawSetup[];
}

export interface LawSetup {
  options?: Setup["options"];
  prepared?: unknown;
  documents?: Documents;
}

/** One whole game, with every position in it. */
export interface Playthrough {
  game: Game;
  seed: string;
  setup: Setup;
  documents: Documents;
  seats: Seat[];
  viewers: Viewer[];
  steps: Step[];
  /** `moves[n]` led from `steps[n]` to the next. */
  moves: Move[];
}

const NAMES = ["Pip", "Mo", "Ash", "Dot", "Wren", "Bram", "Ivy", "Tam"];
const POSITIONS_TRIED = 40;

/** The nth game of a check, set up and not yet started. Games go through each size of party in turn. */
export function setUp(
  game: Game,
  options: LawOptions,
  nth: number,
  memories: unknown[],
): Playthrough {
  const { seed: prefix = "laws", setups = [] } = options;
  const { documents = {}, prepared, options: wanted = {} } = setups[nth % setups.length] ?? {};
  const seed = `${prefix} ${nth} secret`;
  const dice = seededDice(`seats:${seed}`);
  const size = game.seats.min + (nth % (game.seats.max - game.seats.min + 1));
  const seats = Array.from({ length: size }, (_none, seat) => seat);

  const setup: Setup = {
    seats: seats.map((seat) => ({
      name: NAMES[seat] ?? `Player ${seat + 1}`,
      bot: false,
      adventurer: dealAdventurer(dice),
      memory: memories[seat],
    })),
    options: optionsOf(game, wanted),
    prepared,
    documents: Object.keys(documents),
  };
  const rules = game.withDocuments?.(documents) ?? game;
  const viewers: Viewer[] = [...seats, "spectator"];
  return { game: rules, seed, setup, documents, seats, viewers, steps: [], moves: [] };
}

function optionsOf({ options }: Game, wanted: Setup["options"]): Setup["options"] {
  const parsed = options?.safeParse(wanted);
  const [issue] = parsed?.error?.issues ?? [];
  if (!issue) return parsed?.data ?? {};
  throw new Error(
    `the option "${issue.path.join(".")}" is refused (${issue.message}). Give it a default, or pass the laws "setups"`,
  );
}

/** Plays it by turns at random and as the game's own bot would, storing the match after each move as a server does. */
export function playThrough(play: Playthrough, { maxMoves = 5000, mustEnd = true }: LawOptions) {
  const { game, seed, setup, steps, moves } = play;
  const dice = seededDice(`player:${seed}`);

  for (let step = startMatch(game, seed, setup); ;) {
    steps.push(step);
    const match = throughJson(step.match);
    const lost = firstDifference(step.match.state, match.state);
    if (lost) throw new Error(`its state does not survive JSON, at ${lost}`);

    if (game.result(match.state)) return;
    if (moves.length === maxMoves) break;
    const move = nextMove(play, match.state, dice);
    moves.push(move);
    step = playMove(game, match, move);
  }
  if (mustEnd) throw new Error("it has still not ended");
}

function nextMove({ game, seats }: Playthrough, state: unknown, dice: Dice): Move {
  const awaited = seats.filter((seat) => game.awaited(state, seat));
  if (game.clock?.countdown(state) && (awaited.length === 0 || oneIn(8, dice))) return TIMEOUT;
  if (awaited.length === 0) throw new Error("it has no result, awaits nobody and has no countdown");

  const idle = pick(seats, dice);
  if (!awaited.includes(idle) && oneIn(4, dice) && game.choices(state, idle).length > 0)
    return randomBot(game)(state, idle, dice);

  const seat = pick(awaited, dice);
  const choices = game.choices(state, seat);
  if (choices.some(({ input }) => input))
    for (const choice of choices) conform(Choice, choice, "a choice");
  if (choices.every(({ optional }) => optional))
    throw new Error(`it awaits seat ${seat}, but offers it no choice that is not optional`);
  if (oneIn(2, dice)) return randomBot(game)(state, seat, dice);

  const move = game.bot(state, seat, dice);
  const read = readMove(move, choices, seat);
  if ("refused" in read) throw new Error(`its bot made a move that is refused: ${read.reason}`);
  const wrong = firstDifference(read, move);
  if (wrong) throw new Error(`its bot, asked to move for seat ${seat}, gave the wrong ${wrong}`);
  return move;
}

/** Evenly spaced, since a long game has too many positions to try everything in. */
export function somePositions({ steps }: Playthrough): Step[] {
  const stride = Math.ceil(steps.length / POSITIONS_TRIED);
  return steps.filter((_step, index) => index % stride === 0);
}
