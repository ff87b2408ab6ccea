import { describe, expect, it } from "vitest";
import { atFountain } from "./places.ts";

const oddsIn = (game) => Object.fromEntries(game.offered().map((id) => [id, game.choice(id).odds]));

it.each([
  ["fighter", { attack: 0.55, sneak: 0.4, sprint: 0.5, examine: 0.6 }],
  ["rogue", { attack: 0.55, sneak: 0.5, sprint: 0.4, examine: 0.65 }],
  ["wizard", { attack: 0.55, sneak: 0.4, sprint: 0.35, examine: 0.7 }],
])("shows a %s the exact odds of each approach", (heroClass, odds) => {
  expect(oddsIn(atFountain(heroClass))).toEqual(odds);
});

it("yields the gem when the mechanoid's 10 HP are gone", () => {
  const game = atFountain("fighter").play("attack", 10, 11);
  expect(game.rolls).toMatchObject([
    { total: 12, target: 12, success: true },
    { modifier: 3, target: 14, success: true },
  ]);
  expect(game.view).toMatchObject({ hero: { hp: 12 }, foe: { hp: 6 } });

  game.play("attack", 10, 10).play("attack", 10);
  expect(game.view).toMatchObject({ room: "chasm", hasGem: true, hero: { hp: 12 } });
});

describe.each([
  ["sneak", "rogue", 11, (game) => game],
  ["sprint", "fighter", 11, (game) => game],
  ["switch", "wizard", 6, (game) => game.play("examine", 20)],
])("%s, by a %s", (choice, heroClass, face, prepare) => {
  it(`wins the gem without a fight on a ${face}`, () => {
    expect(prepare(atFountain(heroClass)).play(choice, face).view).toMatchObject({
      room: "chasm",
      hasGem: true,
    });
  });

  it("starts the fight on one less, and the mechanoid strikes first", () => {
    const game = prepare(atFountain(heroClass)).play(choice, face - 1, 20);
    expect(game.view.hero.maxHp - game.view.hero.hp).toBe(2);
    expect(game.offered()).toEqual(["attack", "lunge"]);
  });
});

describe("examining", () => {
  it.each([
    ["fighter", "Wisdom"],
    ["wizard", "Intelligence"],
  ])("uses the better of a %s's two abilities", (heroClass, label) => {
    expect(atFountain(heroClass).play("examine", 20).rolls).toMatchObject([{ label, target: 9 }]);
  });

  it("reveals the loose plate, the blind spot and the switch", () => {
    const game = atFountain("wizard").play("examine", 7);
    expect(oddsIn(game)).toEqual({ attack: 0.7, sneak: 0.65, sprint: 0.35, switch: 0.75 });
    expect(game.play("switch", 1, 1).view.foe.armour).toBe(9);
  });

  it("can be tried once, and starts no fight when it fails", () => {
    expect(atFountain("wizard").play("examine", 6).offered()).toEqual([
      "attack",
      "sneak",
      "sprint",
    ]);
  });
});
