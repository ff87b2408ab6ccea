import { expect, it } from "vitest";
import { atChasm, withHp } from "./places.ts";

it.each([
  ["jump", "fighter", "Strength"],
  ["vault", "rogue", "Dexterity"],
])("is crossed by a %s that totals 11", (choice, heroClass, label) => {
  const game = atChasm(heroClass).play(choice, 9);
  expect(game.rolls).toMatchObject([{ label, total: 11, target: 11 }]);
  expect(game.view.room).toBe("guild");
  expect(game.result).toMatchObject({ won: true, gem: true });
  expect(game.offered()).toEqual([]);
});

it("costs a failed jumper 3 HP, and leaves them to climb", () => {
  const game = atChasm("fighter").play("jump", 8);
  expect(game.view.hero.hp).toBe(11);
  expect(game.offered()).toEqual(["climb", "toss"]);
});

it.each([1, 2, 3, 4])("leaves a failed jumper who had %i HP on 1 HP", (hp) => {
  expect(withHp(hp, atChasm("rogue")).play("jump", 1).view.hero.hp).toBe(1);
});

it("costs 1 HP for each failed climb, until Strength reaches 8", () => {
  const game = atChasm("wizard").play("jump", 1).play("climb", 8);
  expect(game.text).toContain("Strength: 8 - 1 = 7 against 8. Failure.");
  expect(game.play("climb", 9).result).toMatchObject({ won: true, remainingHp: 4 });
});

it("loses the run, and the gem, when a slip takes the last HP", () => {
  const game = withHp(1, atChasm("wizard")).play("vault", 1).play("climb", 1);
  expect(game.result).toMatchObject({ won: false, gem: false, rank: "Briefly Wealthy" });
});
