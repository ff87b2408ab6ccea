import { describe, expect, it } from "vitest";
import { atLock, CHEST, code, inCorridor, MEET, QUIET, withHp } from "./places.ts";

describe("walking", () => {
  it.each([2, 3])("meets nothing on a hidden %i", (face) => {
    const game = inCorridor("rogue").play("walk", face);
    expect(game.view.hero).toMatchObject({ hp: 10, steps: 1 });
    expect(game.offered()).toEqual(["code"]);
  });

  it("dodges the dart with a Dexterity total of exactly 12", () => {
    const game = inCorridor("rogue").play("walk", MEET, 10);
    expect(game.text).toContain("Dexterity: 10 + 2 = 12 against 12. Success.");
    expect(game.view.hero.hp).toBe(10);
  });

  it("takes 2 damage from the dart on 11, and still finds the door locked", () => {
    const game = inCorridor("rogue").play("walk", MEET, 9);
    expect(game.view.hero.hp).toBe(8);
    expect(game.offered()).toEqual(["code"]);
  });

  it("adds 2 for a lit torch", () => {
    const game = inCorridor("wizard").play("torch", QUIET).play("walk", MEET, 10);
    expect(game.rolls).toMatchObject([{ modifier: 2, total: 12, success: true }]);
  });

  it("can end at the dart", () => {
    const game = withHp(2, inCorridor("wizard")).play("walk", MEET, 1);
    expect(game.result).toMatchObject({ won: false, remainingHp: 0, trapsTriggered: 1 });
  });
});

it("offers the torch and listening once each", () => {
  const game = inCorridor("fighter");
  expect(game.offered()).toEqual(["walk", "torch", "listen"]);
  expect(game.play("torch", QUIET).offered()).toEqual(["walk", "listen"]);
  expect(game.play("listen", QUIET).offered()).toEqual(["walk"]);
});

describe("the bat", () => {
  it("strikes first, with +1 against the hero's Armour, for 1 damage", () => {
    const game = inCorridor("rogue").play("torch", MEET, 11);
    expect(game.rolls).toMatchObject([{ modifier: 1, target: 12, success: true, hostile: true }]);
    expect(game.view).toMatchObject({ hero: { hp: 9, steps: 1 }, foe: { hp: 3, armour: 10 } });
    expect(game.offered()).toEqual(["attack", "soothe"]);
  });

  it("strikes back after a miss, and not after it falls", () => {
    const game = inCorridor("rogue").play("torch", MEET, 10).play("attack", 7, 11);
    expect(game.view).toMatchObject({ hero: { hp: 9 }, foe: { hp: 3 } });

    game.play("attack", 8);
    expect(game.view).toMatchObject({ hero: { hp: 9, steps: 3 }, foe: null });
    expect(game.offered()).toEqual(["walk", "listen"]);
  });
});

describe("the golem", () => {
  const meetGolem = (heroClass) => inCorridor(heroClass).play("listen", MEET);

  it("can be attacked, hidden from or talked to, at exact odds", () => {
    const game = meetGolem("rogue");
    expect(game.offered().map((id) => [id, game.choice(id).odds])).toEqual([
      ["attack", 0.6],
      ["hide", 0.6],
      ["talk", 0.5],
    ]);
  });

  it("has 6 HP and Armour 11, and hits with +1 for 2", () => {
    const game = meetGolem("fighter").play("attack", 9, 13);
    expect(game.view).toMatchObject({ hero: { hp: 12 }, foe: { hp: 2, maxHp: 6, armour: 11 } });
    expect(game.play("attack", 9).view.foe).toBeNull();
  });

  it("takes no extra damage from a natural 20", () => {
    expect(meetGolem("rogue").play("attack", 20, 1).view.foe.hp).toBe(3);
  });

  it.each(["hide", "talk"])("goes by when %s reaches 11, and fights on 10", (choice) => {
    expect(meetGolem("wizard").play(choice, 11).offered()).toEqual(["walk", "torch"]);

    const failed = meetGolem("wizard").play(choice, 10);
    expect(failed.offered()).toEqual(["attack", "retreat"]);
    expect(failed.view.hero.hp).toBe(8);
  });
});

describe("the door", () => {
  it.each([
    ["a bat", (game) => game.play("torch", MEET, 1).play("attack", 20)],
    ["a golem that was only talked to", (game) => game.play("listen", MEET).play("talk", 20)],
  ])("stands open after %s", (_what, meet) => {
    const game = meet(inCorridor("fighter")).play("walk", QUIET, CHEST.nothing);
    expect(game.view.room).toBe("chest");
  });

  it.each(["101", "1 0 1", "1-0-1", "1, 0, 1", "１０１"])("opens for %s, in one Step", (text) => {
    const game = atLock("rogue").play(code(text), CHEST.nothing);
    expect(game.view).toMatchObject({ room: "chest", hero: { steps: 2, hp: 10 } });
  });

  it.each(["5", "five", "10", "1010", "102", ""])("refuses %j with a hint, at no cost", (text) => {
    const game = atLock("rogue").play(code(text));
    expect(game.events).toMatchObject([
      { type: "hint", text: expect.stringContaining("three bits") },
    ]);
    expect(game.view).toMatchObject({ hero: { steps: 1 }, lock: { triesLeft: 3 } });
  });

  it("opens for the right code on the last try, with no shock", () => {
    const game = atLock("rogue").play(code("000")).play(code("111"));
    expect(game.choice("code").input.suggestions).toEqual([
      "001",
      "010",
      "011",
      "100",
      "101",
      "110",
    ]);
    expect(game.play(code("101"), CHEST.nothing).view.hero).toMatchObject({ hp: 10, steps: 4 });
  });

  it("shocks for 1 after the third wrong code, and opens out of pity", () => {
    const game = atLock("rogue")
      .play(code("000"))
      .play(code("001"))
      .play(code("010"), CHEST.nothing);
    expect(game.text).toContain("pity");
    expect(game.view).toMatchObject({ room: "chest", hero: { hp: 9, steps: 4 } });
  });

  it("can end the run with its shock", () => {
    const game = withHp(1, atLock("rogue")).play(code("000")).play(code("000")).play(code("000"));
    expect(game.result.won).toBe(false);
  });
});
