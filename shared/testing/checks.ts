// What the laws check in one game that has been played. Each throws an error that says what it found.
import type { Seat } from "../engine/game.ts";
import { playMove, replayMatch, TIMEOUT } from "../engine/match.ts";
import { textsFor } from "../engine/simulation.ts";
import { heardBy } from "../engine/table.ts";
import { LIMITS } from "../protocol/limits.ts";
import { applyPatch, isRecord, type Patch } from "../protocol/patch.ts";
import { Choice, Result, StoryEvent, type Move } from "../protocol/story.ts";
import { conform } from "./conform.ts";
import { firstDifference, throughJson } from "./difference.ts";
import { somePositions, type Playthrough } from "./playthrough.ts";
import { nameOf } from "./secrecy.ts";

export function checkChoices(play: Playthrough): void {
  const { game, seats } = play;
  for (const { match } of somePositions(play)) {
    if (game.result(match.state)) continue;
    const before = JSON.stringify(match);

    for (const seat of seats) {
      const choices = game.choices(match.state, seat);
      for (const choice of choices) conform(Choice, choice, "a choice");
      if (game.awaited(match.state, seat) && choices.every(({ optional }) => optional))
        throw new Error(`it awaits seat ${seat}, but offers it no choice that is not optional`);
      for (const field of ["id", "key"] as const) {
        const names = choices.map((choice) => choice[field].toLowerCase());
        const twice = names.find((name, index) => names.indexOf(name) !== index);
        if (twice !== undefined) throw new Error(`two choices have the ${field} "${twice}"`);
      }
      for (const move of choices.flatMap((choice) => everyMoveFor(choice, seat)))
        playMove(game, match, move);
    }

    const countdown = game.clock?.countdown(match.state);
    if (countdown && !(countdown.seconds > 0 && countdown.seconds < Infinity))
      throw new Error(`the countdown "${countdown.id}" lasts ${countdown.seconds} seconds`);
    if (countdown) playMove(game, match, TIMEOUT);
    if (JSON.stringify(match) !== before)
      throw new Error(
        'a function other than "act" changes the state: "view" and "choices" may only read it',
      );
  }
}

function everyMoveFor({ id: choice, input }: Choice, seat: Seat): Move[] {
  if (!input) return [{ seat, choice }];
  if (input.kind === "text") return textsFor(input).map((text) => ({ seat, choice, text }));
  return [input.min, input.max].map((amount) => ({ seat, choice, amount }));
}

export function checkReplay({ game, seed, setup, documents, steps, moves }: Playthrough): void {
  const replay = { game: game.id, version: game.version, seed, setup, moves, documents };
  // The rules have their documents already.
  const again = replayMatch({ ...game, withDocuments: undefined }, throughJson(replay));
  const first = { told: steps.flatMap(({ told }) => told), match: steps.at(-1)?.match };

  const differs = firstDifference(first, again);
  if (differs)
    throw new Error(
      `a second playing differs at ${differs}. Use the table's dice, and no clock or Math.random`,
    );
}

export function checkStory({ game, seats, steps }: Playthrough): void {
  for (const [index, { event }] of steps.flatMap(({ told }) => told).entries()) {
    conform(StoryEvent, event, "an event");
    if (event.seq !== index + 1) throw new Error(`event ${index + 1} has the number ${event.seq}`);
    if (/^\s*$|undefined|NaN|\[object/.test(event.text))
      throw new Error(`an event reads "${event.text}"`);
  }

  const state = steps.at(-1)?.match.state;
  const result = game.result(state);
  if (!result) return;
  conform(Result, result, "the result");
  if (result.seats && result.seats.length !== seats.length)
    throw new Error(
      `the result has ${result.seats.length} seats, and the game has ${seats.length}`,
    );
  for (const { score, scoreLines } of [result, ...(result.seats ?? [])]) {
    const sum = scoreLines?.reduce((total, { points }) => total + points, 0) ?? score;
    if (sum !== score)
      throw new Error(`score lines that add up to ${sum} explain a score of ${score}`);
  }
  if (seats.some((seat) => game.awaited(state, seat)))
    throw new Error("it has ended, but still awaits a seat");
}

export function checkSchemas({ game, steps, viewers }: Playthrough): void {
  const { view: View, result: Ending } = game.schemas ?? {};
  for (const { match } of steps) {
    for (const viewer of viewers) {
      const view = game.view(match.state, viewer);
      if (!isRecord(view)) throw new Error("a view is not an object");
      if (View) conform(View, view, "a view");
    }
    const result = game.result(match.state);
    if (result && Ending) conform(Ending, result, "the result");
  }
}

export function checkPatches({ game, steps, viewers }: Playthrough): void {
  for (const viewer of viewers) {
    let built: Patch = {};
    for (const { match, told } of steps) {
      for (const { patch } of throughJson(heardBy(viewer, told)))
        built = applyPatch(built, patch ?? {});
      const withOwed = applyPatch(built, match.owed?.[viewer] ?? {});
      const differs = firstDifference(withOwed, game.view(match.state, viewer), {
        nullIsMissing: true,
      });
      if (differs)
        throw new Error(`the patches of ${nameOf(viewer)} differ from their view at ${differs}`);
    }
  }
}

export function checkMemory(play: Playthrough): void {
  for (const memory of memoriesAfter(play).filter((one) => one !== undefined)) {
    const lost = firstDifference(memory, throughJson(memory));
    if (lost) throw new Error(`a memory does not survive JSON, at ${lost}`);
    if (JSON.stringify(memory).length > LIMITS.memorySize)
      throw new Error(`a memory is over ${LIMITS.memorySize / 1024} KiB`);
  }
}

/** By seat: what the game keeps once it has ended. */
export function memoriesAfter({ game, steps, setup }: Playthrough): unknown[] {
  const state = steps.at(-1)?.match.state;
  if (!game.result(state)) return [];
  return setup.seats.map(({ memory }, seat) => game.memory?.next(state, seat, memory));
}
