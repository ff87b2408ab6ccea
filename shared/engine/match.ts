import type { Replay, Setup } from "../protocol/session.ts";
import type { Move } from "../protocol/story.ts";
import { copyOf } from "./copy.ts";
import { restoreDice, seededDice, type DiceState } from "./dice.ts";
import type { Game } from "./game.ts";
import { layTable, type Table, type Told } from "./table.ts";
import { restoreWording, seedWording, type WordingState } from "./wording.ts";

/** One game in progress: plain JSON that holds all that is needed to carry on. */
export interface Match<State = unknown> {
  /** The version of the rules that `state` is shaped for. */
  version: number;
  state: State;
  dice: DiceState;
  wording: WordingState;
  /** Moves played so far, by players or by the timer for them. */
  turn: number;
  /** Moves played in the game itself, with the bots'. */
  moves: number;
  /** The number of the last event told. */
  seq: number;
}

export interface Step<State = unknown> {
  match: Match<State>;
  told: Told[];
}

/** A match whose game has not begun. A lobby keeps its count of turns and events in one. */
export function blankMatch(game: Pick<Game, "version">, seed: string): Match<null> {
  const dice = seededDice(seed).save();
  return {
    version: game.version,
    state: null,
    dice,
    wording: seedWording(seed),
    turn: 0,
    moves: 0,
    seq: 0,
  };
}

export function startMatch<State>(
  game: Game<State>,
  seed: string,
  setup: Setup,
  { turn, seq } = { turn: 0, seq: 0 },
): Step<State> {
  const step = advance({ ...blankMatch(game, seed), turn, seq }, (table) =>
    game.start(setup, table),
  );

  // With the opening view on the first event, the stored story alone can draw the whole game again.
  const [first] = step.told;
  if (first) first.event.patch = { ...game.view(step.match.state, "spectator") };
  return step;
}

/** Gives the next match, and leaves this one as it was even if the rules throw. */
export function playMove<State>(game: Game<State>, match: Match<State>, move: Move): Step<State> {
  const draft = copyOf(match.state);
  const turn = move.by === "bot" ? match.turn : match.turn + 1;
  return advance({ ...match, turn, moves: match.moves + 1 }, (table) =>
    game.act(draft, move, table),
  );
}

/** Re-runs a recorded game, giving its last position and its whole story. */
export function replayMatch<State>(game: Game<State>, replay: Replay): Step<State> {
  if (replay.version !== game.version) {
    throw new RangeError(`This replay needs version ${replay.version} of ${game.title}.`);
  }
  const rules = game.withDocuments?.(replay.documents) ?? game;
  const whole = startMatch(rules, replay.seed, replay.setup);
  for (const move of replay.moves) {
    const step = playMove(rules, whole.match, move);
    whole.match = step.match;
    whole.told.push(...step.told);
  }
  return whole;
}

/** Brings a match stored by an earlier release up to the game's present version. */
export function upgradeMatch(game: Game, match: Match): Match {
  let { state } = match;
  for (let from = match.version; from < game.version; from++) {
    if (game.upgrade && state !== null) state = game.upgrade(state, from);
  }
  return { ...match, state, version: game.version };
}

function advance<State>(from: Omit<Match, "state">, rule: (table: Table) => State): Step<State> {
  const dice = restoreDice(from.dice);
  const wording = restoreWording(from.wording);
  const { table, told } = layTable(from, dice, wording);
  const state = rule(table);

  return {
    match: {
      ...from,
      state,
      dice: dice.save(),
      wording: wording.save(),
      seq: from.seq + told.length,
    },
    told,
  };
}
