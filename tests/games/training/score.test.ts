import { expect, it } from "vitest";
import { winRate } from "../../../scripts/games/training/balance.ts";
import { followRoute, GOOD_PLAY } from "../../../shared/games/training/bot.ts";
import { rankFor } from "../../../shared/games/training/rules/score.ts";
import { atChasm, atFountain, CHEST, code, inCorridor, MEET } from "./places.ts";

it("itemises a run", () => {
  const game = inCorridor("rogue").play("walk", MEET, 1).play(code("101"), CHEST.nothing);
  game.play("leave").play("sneak", 20).play("vault", 20);

  expect(game.result).toEqual({
    won: true,
    class: "rogue",
    gem: true,
    startingHp: 10,
    remainingHp: 8,
    damageTaken: 2,
    steps: 5,
    enemiesDefeated: 0,
    trapsTriggered: 1,
    score: 770,
    scoreLines: [
      { label: "Turned up", points: 100 },
      { label: "Solved the lock", points: 50 },
      { label: "Sneaked past the Mechanoid", points: 150 },
      { label: "Brought back the Blue Gem", points: 500 },
      { label: "Did it as a Rogue", points: 50 },
      { label: "5 Steps", points: -50 },
      { label: "2 HP lost", points: -30 },
    ],
    rank: "Credit to the Cap",
    ending: { id: "sneak", name: "Nobody Was Here" },
    route: [
      "Stopped a dart, personally.",
      "Counted to five in binary.",
      "Left the chest alone.",
      "Sneaked past the Mechanoid.",
      "Vaulted the chasm.",
    ],
  });
});

it("pays the same for a fight as for a sneak, but for the two extra Steps", () => {
  const loud = atFountain("fighter").play("attack", 20, 1).play("attack", 20, 1).play("attack", 20);
  expect(loud.play("jump", 20).result).toMatchObject({ score: 730, enemiesDefeated: 1 });
  expect(atChasm("fighter").play("jump", 20).result.score).toBe(750);
});

it("pays more for a harder class", () => {
  const scores = ["fighter", "rogue", "wizard"].map(
    (id) => atChasm(id).play("jump", 20).result.score,
  );
  expect(scores).toEqual([750, 800, 850]);
});

it("shows the results of a lost run, whose score stops at 0", () => {
  const game = atFountain("wizard");
  while (!game.result) game.play("attack", 1, 20);

  expect(game.result).toMatchObject({
    won: false,
    damageTaken: 8,
    steps: 7,
    score: 0,
    rank: "Cautionary Tale",
  });
  expect(game.result.scoreLines.at(-1).points).toBe(40);
});

it.each([
  [830, "Suspiciously Competent"],
  [829, "Credit to the Cap"],
  [759, "Adventurer, Junior Grade"],
  [689, "Mostly Intact Apprentice"],
  [599, "Technically Alive"],
])("ranks a pass with %i points as %s", (score, rank) => {
  expect(rankFor(atChasm("rogue").play("jump", 20).state.run, score)).toBe(rank);
});

it("words four misses in a row in four ways", () => {
  const game = atFountain("fighter").play("sneak", 1, 1);
  const misses = [1, 2, 3, 4].map(() => game.play("attack", 1, 1).events[2].text);
  expect(new Set(misses).size).toBe(4);
});

it.each(["fighter", "rogue", "wizard"])("lets good play win two runs in three as a %s", (id) => {
  expect(winRate(followRoute(GOOD_PLAY, id), 1000)).toBeGreaterThan(2 / 3);
});
