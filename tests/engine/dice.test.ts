import { expect, it } from "vitest";
import { restoreDice, seededDice } from "../../shared/engine/dice.ts";

const roll = (dice, count) => Array.from({ length: count }, () => dice.roll(20));

it("rolls the same faces for a seed in every release, or stored replays would not check", () => {
  expect(roll(seededDice("guildhall"), 8)).toMatchInlineSnapshot(`
    [
      20,
      14,
      15,
      12,
      9,
      7,
      18,
      7,
    ]
  `);
});

it("goes on from a saved state as if it had never stopped", () => {
  const dice = seededDice("saved");
  roll(dice, 5);
  const restored = restoreDice(JSON.parse(JSON.stringify(dice.save())));
  expect(roll(restored, 20)).toEqual(roll(dice, 20));
});

it("is fair from the very first roll of seeds that are nearly alike", () => {
  const counts = Array(20).fill(0);
  for (let seed = 0; seed < 20_000; seed++) counts[seededDice(String(seed)).roll(20) - 1] += 1;
  expect(Math.min(...counts)).toBeGreaterThan(880);
  expect(Math.max(...counts)).toBeLessThan(1120);
});
