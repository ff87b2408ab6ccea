import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { replayMatch } from "../../shared/engine/match.ts";
import { training } from "../../shared/games/training/game.ts";

/** Random choices, played by the rules of release 0.1. Each roll is its total and its target. */
const RECORDED = readFileSync(new URL("0.1/training-seeds.tsv", import.meta.url), "utf8")
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((line) => line.split("\t"));

it.each([
  ["a new player", undefined],
  ["a player with a ledger", { attempts: 3, found: ["sneak"], last: "sneak" }],
])("gives %s the released rolls, score and rank for 1,000 seeds", (_who, memory) => {
  expect(RECORDED).toHaveLength(1000);
  for (const [seed, played, ...released] of RECORDED) {
    const moves = played.split(" ").map((move) => {
      const [choice, text] = move.split(":");
      return { seat: 0, choice, text };
    });
    const setup = { seats: [{ name: "Pip", memory }], options: {} };
    const { match, told } = replayMatch(training, { version: 1, seed, setup, moves });

    const rolls = told.flatMap(({ event: { roll } }) =>
      roll ? `${roll.total}/${roll.target}` : [],
    );
    const { score, rank } = training.result(match.state);
    expect([rolls.join(" "), String(score), rank], seed).toEqual(released);
  }
});
