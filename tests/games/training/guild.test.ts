import { expect, it } from "vitest";
import { inCorridor, inGuild } from "./places.ts";

it("welcomes the recruit by name, warns them, and sets the task", () => {
  const { text, view } = inGuild();
  for (const words of ["Pip", "halfling", "red cap", "can kill", "BLUE GEM"]) {
    expect(text).toContain(words);
  }
  expect(view).toMatchObject({ room: "guild", hero: null });
});

it("offers the classes on keys 1 to 3, and says how hard each is", () => {
  const game = inGuild();
  expect(
    game.offered().map((id) => [id, game.choice(id).key, game.choice(id).detail.split(/\W/)[0]]),
  ).toEqual([
    ["fighter", "1", "Gentle"],
    ["rogue", "2", "Tricky"],
    ["wizard", "3", "Perilous"],
  ]);
});

it.each([
  ["fighter", [15, 10, 14, 8, 10, 10], 14, 14, "Training Sword", 4],
  ["rogue", [10, 15, 10, 12, 12, 10], 10, 12, "Training Dagger", 3],
  ["wizard", [8, 10, 10, 15, 13, 10], 8, 10, "Training Wand", 3],
])(
  "gives a %s its sheet, and counts no Step for choosing",
  (id, scores, hp, armour, weapon, damage) => {
    const [strength, dexterity, constitution, intelligence, wisdom, charisma] = scores;
    const { view } = inCorridor(id);

    expect(view.room).toBe("corridor");
    expect(view.hero).toMatchObject({
      class: id,
      hp,
      maxHp: hp,
      armour,
      weapon,
      damage,
      attackBonus: 2,
      steps: 0,
      statuses: [],
    });
    expect(view.hero.abilities).toEqual({
      strength,
      dexterity,
      constitution,
      intelligence,
      wisdom,
      charisma,
    });
  },
);
