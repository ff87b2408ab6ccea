import type { Replay, Setup } from "../protocol/session.ts";
import type { Move } from "../protocol/story.ts";
import { copyOf } from "./copy.ts";
import { restoreDice, seededDice, type DiceState } from "./dice.ts";
import type { Game } from "./game.ts";
import { deliver, PatchMaker, type Owed } from "./patches.ts";
import { createTable, type Table, type Told, type Viewer } from "./table.ts";
import { restoreWording, seedWording, type WordingState } from "./wording.ts";

/** One game in progress: plain JSON that holds all that is needed to carry on. */
export interface Match<State = unknown> {
  /** The version of the rules that `state` is shaped for. */
  version: number;
  state: State;
  dice: DiceState;
  wording: WordingState;
  /** Moves played so far by players, by the timer for them, and by the game's clock. */
  turn: number;
  /** Moves played in the game itself, with the bots'. */
  moves: number;
  /** The number of the last event told. */
  seq: number;
  /** Whom patches are made for. */
  viewers: Viewer[];
  owed?: Owed;
}

export interface Step<State = unknown> {
  match: Match<State>;
  told: Told[];
}

/** The move that tells a game that its countdown has run out. */
export const TIMEOUT: Move = { seat: -1, choice: "timeout", by: "clock" };

/** A match whose game has not begun. A lobby keeps its count of turns and events in one. */
export function blankMatch({ version }: Pick<Game, "version">, seed: string): Match<null> {
  const [dice, wording] = [seededDice(seed).save(), seedWording(seed)];
  return { version, state: null, dice, wording, turn: 0, moves: 0, seq: 0, viewers: [] };
}

/** Each viewer's first event has their whole opening view, so the story alone can draw the game again. */
export function startMatch<State>(
  game: Game<State>,
  seed: string,
  setup: Setup,
  { turn, seq } = { turn: 0, seq: 0 },
): Step<State> {
  const viewers = viewersOf(setup);
  const blank = { ...blankMatch(game, seed), turn, seq, viewers };
  const step = runRule(blank, (table) => game.start(setup, table));
  const patches = new PatchMaker(game, viewers, undefined);
  setOwed(step.match, patches.finish(step.match.state, step.told));
  return step;
}

/** Gives the next match, and leaves this one as it was even if the rules throw. */
export function playMove<State>(game: Game<State>, match: Match<State>, move: Move): Step<State> {
  const state = copyOf(match.state);
  const turn = move.by === "bot" ? match.turn : match.turn + 1;
  const patches = new PatchMaker(game, match.viewers, match.state, match.owed);

  const step = runRule(
    { ...match, turn, moves: match.moves + 1 },
    (table) => applyMove(game, state, move, table),
    (told) => patches.onTell(state, told),
  );
  setOwed(step.match, patches.finish(step.match.state, step.told.toReversed()));
  return step;
}

/** Calls the rule that a move is for. */
export function applyMove<State>(game: Game<State>, state: State, move: Move, table: Table): State {
  return move.by === "clock" && game.clock
    ? game.clock.timeout(state, table)
    : game.act(state, move, table);
}

/**
 * Ends a turn: a move and the bots' moves after it. What a bot changed without a word to a viewer goes on the
 * last event that the viewer heard in the turn.
 */
export function endTurn<State>({ match, told }: Step<State>): Match<State> {
  if (!match.owed) return match;
  const next = { ...match };
  setOwed(next, deliver(match.owed, told.toReversed(), match.viewers));
  return next;
}

/** Re-runs a recorded game, giving its last position and its whole story. */
export function replayMatch<State>(game: Game<State>, replay: Replay): Step<State> {
  if (replay.version !== game.version) {
    throw new RangeError(`This replay needs version ${replay.version} of ${game.title}.`);
  }
  const rules = game.withDocuments?.(replay.documents, replay.version) ?? game;
  const whole = startMatch(rules, replay.seed, replay.setup);
  let turnBegan = 0;
  const ended = () => endTurn({ match: whole.match, told: whole.told.slice(turnBegan) });

  for (const move of replay.moves) {
    if (move.by !== "bot") [whole.match, turnBegan] = [ended(), whole.told.length];
    const step = playMove(rules, whole.match, move);
    whole.match = step.match;
    whole.told.push(...step.told);
  }
  return { match: ended(), told: whole.told };
}

/** Brings a match stored by an earlier release up to the game's present version. */
export function upgradeMatch(game: Game, match: Match, setup: Setup | undefined): Match {
  let { state } = match;
  for (let from = match.version; from < game.version; from++) {
    if (game.upgrade && state !== null) state = game.upgrade(state, from);
  }
  return { ...match, state, version: game.version, viewers: setup ? viewersOf(setup) : [] };
}

/** A seat that began as a bot's never has a player, so it needs no patches. */
function viewersOf({ seats }: Setup): Viewer[] {
  return [...seats.flatMap(({ bot }, seat) => (bot ? [] : [seat])), "spectator"];
}

function runRule<State>(
  from: Omit<Match, "state">,
  rule: (table: Table) => State,
  onTell?: (told: Told) => void,
): Step<State> {
  const dice = restoreDice(from.dice);
  const wording = restoreWording(from.wording);
  const { table, told } = createTable(from, dice, wording, onTell);
  const state = rule(table);
  if (state === undefined) throw new TypeError("a rule returned no state");
  if (state instanceof Promise)
    throw new TypeError("a rule returned a promise: it cannot be async");

  const seq = from.seq + told.length;
  return { match: { ...from, state, dice: dice.save(), wording: wording.save(), seq }, told };
}

function setOwed(match: Match, owed: Owed | undefined): void {
  if (owed) match.owed = owed;
  else if (match.owed) delete match.owed;
}
