import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { pino } from "pino";
import { beforeAll, describe, expect, it } from "vitest";
import { dragon } from "../../../examples/dragon.ts";
import { documentsOf } from "../../../server/platform/store/documents.ts";
import { GAMES } from "../../../server/games/registry.ts";
import { openStore } from "../../../server/platform/store/store.ts";
import { readMove } from "../../../shared/engine/read-move.ts";
import { pick, seededDice } from "../../../shared/engine/dice.ts";
import { playMove, replayMatch, startMatch } from "../../../shared/engine/match.ts";
import { randomBot } from "../../../shared/engine/simulation.ts";
import { heardBy } from "../../../shared/engine/table.ts";
import { Choice, Result, StoryEvent } from "../../../shared/protocol/story.ts";

const GAMES_PLAYED = 16;
const MOST_MOVES = 5000;
const POSITIONS_TRIED = 40;
const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Plays a whole game, by turns at random and as the game's own bot would, and keeps every position. */
function playThrough(game, seed, seatCount, prepared) {
  const dice = seededDice(`laws:${seed}`);
  const seats = Array.from({ length: seatCount }, (_seat, seat) => seat);
  const setup = {
    seats: seats.map((seat) => ({ name: `Player ${seat}` })),
    options: {},
    ...prepared,
  };
  const steps = [startMatch(game, seed, setup)];
  const moves = [];

  for (let { match } = steps[0]; !game.result(match.state); { match } = steps.at(-1)) {
    const awaited = seats.filter((seat) => game.awaited(match.state, seat));
    expect(awaited, "an unfinished game awaits someone").not.toEqual([]);
    expect(moves.length, "the game ends").toBeLessThan(MOST_MOVES);

    const move = pick([randomBot(game), game.bot], dice)(match.state, pick(awaited, dice), dice);
    expect(readMove(move, game.choices(match.state, move.seat), move.seat)).toEqual(move);
    moves.push(move);
    steps.push(playMove(game, throughJson(match), move));
  }
  return { seed, seats, setup, steps, moves };
}

/** Evenly spaced, since a long game has too many to try every move in. */
function someOf(steps) {
  const stride = Math.ceil(steps.length / POSITIONS_TRIED);
  return steps.filter((_step, index) => index % stride === 0);
}

function everyMoveFor({ id, input }, seat) {
  if (!input) return [{ seat, choice: id }];
  if (input.kind === "text") return input.suggestions.map((text) => ({ seat, choice: id, text }));
  return [input.min, input.max].map((amount) => ({ seat, choice: id, amount }));
}

describe.each([...GAMES, dragon])("$title", (hosted) => {
  const played = [];
  const always = (law) => played.forEach(law);

  // Each game is prepared as the server would prepare it.
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), "guildhall-"));
    const store = await openStore({ DATA_DIR: folder }, pino({ level: "silent" }));
    await hosted.stock?.(store);

    const cases = fc.sample(fc.tuple(fc.string(), fc.integer(hosted.seats)), {
      seed: 20,
      numRuns: GAMES_PLAYED,
    });
    for (const [text, seatCount] of cases) {
      const seed = `secret:${text}`;
      const prepared = (await hosted.prepare?.(store, { seed, options: {} })) ?? {};
      const documents = await documentsOf(store, prepared);
      const game = hosted.withDocuments?.(documents) ?? hosted;
      played.push({ game, documents, ...playThrough(game, seed, seatCount, prepared) });
    }
    await store.close();
    rmSync(folder, { recursive: true });
  });

  it("gives every awaited seat a choice, and accepts every choice that it offers", () => {
    always(({ game, steps, seats }) => {
      for (const { match } of someOf(steps)) {
        for (const seat of seats) {
          const choices = game.choices(match.state, seat).map((choice) => Choice.parse(choice));
          if (game.awaited(match.state, seat)) expect(choices).not.toEqual([]);
          expect(new Set(choices.map(({ id }) => id)).size).toBe(choices.length);
          expect(new Set(choices.map(({ key }) => key)).size).toBe(choices.length);

          const before = JSON.stringify(match);
          for (const move of choices.flatMap((choice) => everyMoveFor(choice, seat)))
            playMove(game, match, move);
          expect(JSON.stringify(match)).toBe(before);
        }
      }
    });
  });

  it("keeps a state that survives JSON", () => {
    always(({ steps }) => {
      for (const { match } of someOf(steps)) expect(throughJson(match)).toEqual(match);
    });
  });

  it("replays to the same story and the same end", () => {
    always(({ game, documents, seed, setup, steps, moves }) => {
      const replayed = replayMatch(game, {
        game: game.id,
        version: game.version,
        seed,
        setup,
        moves,
        documents,
      });
      expect(replayed.told).toEqual(steps.flatMap(({ told }) => told));
      expect(replayed.match).toEqual(steps.at(-1).match);
    });
  });

  it("tells numbered, readable events, and ends with a score that adds up", () => {
    always(({ game, steps, seats }) => {
      const events = steps.flatMap(({ told }) => told).map(({ event }) => StoryEvent.parse(event));
      expect(events.map(({ seq }) => seq)).toEqual(events.map((_event, index) => index + 1));
      for (const { text } of events) expect(text).not.toMatch(/^\s*$|undefined|NaN|\[object|[{}]/);

      const { state } = steps.at(-1).match;
      const { score, scoreLines } = Result.parse(game.result(state));
      expect(scoreLines.reduce((sum, { points }) => sum + points, 0)).toBe(score);
      expect(seats.filter((seat) => game.awaited(state, seat))).toEqual([]);
    });
  });

  it("shows nobody the seed or the dice, and no seat what another was told in secret", () => {
    always(({ game, seed, seats, steps }) => {
      for (const { match, told } of someOf(steps)) {
        for (const viewer of [...seats, "spectator"]) {
          const seen = JSON.stringify([game.view(match.state, viewer), heardBy(viewer, told)]);
          // Where nobody takes turns, an audience is whoever is in the room, and words recur.
          const secrets = told.filter(
            ({ audience }) => !game.turnless && audience && !audience.includes(viewer),
          );
          for (const secret of [seed, match.dice[0], ...secrets.map(({ event }) => event.text)]) {
            expect(seen).not.toContain(secret);
          }
        }
      }
    });
  });
});
