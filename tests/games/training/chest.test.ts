import { describe, expect, it } from "vitest";
import { atChest, CHEST, withHp } from "./places.ts";

it("looks the same whatever it holds, even after a failed inspection", () => {
  const seen = Object.keys(CHEST).map((content) => {
    const game = atChest("rogue", content);
    const before = [game.text, game.view, game.offered().map((id) => game.choice(id))];
    game.play("inspect", 10);
    return [before, game.text, game.view, game.offered().map((id) => game.choice(id))];
  });
  for (const other of seen) expect(other).toEqual(seen[0]);
});

it("can be left shut, trap and all", () => {
  expect(atChest("rogue", "trap").play("leave").view).toMatchObject({
    room: "fountain",
    hero: { hp: 10, steps: 3 },
  });
});

it("can hold absolutely nothing", () => {
  const game = atChest("rogue", "nothing").play("open");
  expect(game.text).toContain("Absolutely nothing");
  expect(game.view.room).toBe("fountain");
});

it("offers no disarming when a good inspection finds no trap", () => {
  expect(atChest("rogue", "potion").play("inspect", 20).offered()).toEqual(["open", "leave"]);
});

describe("the trap", () => {
  it("is noticed with Wisdom 12, and disarmed with Dexterity 12", () => {
    const game = atChest("rogue", "trap").play("inspect", 11);
    expect(game.offered()).toEqual(["disarm", "open", "leave", "lick"]);
    expect(game.play("disarm", 10).view).toMatchObject({ room: "fountain", hero: { hp: 10 } });
    expect(game.state.run.trapsTriggered).toBe(0);
  });

  it("goes off when disarming fails", () => {
    const game = atChest("rogue", "trap").play("inspect", 11).play("disarm", 9, 1, 20);
    expect(game.view.hero.hp).toBe(8);
  });

  it.each([
    ["is dodged with Dexterity 14", [12], 10],
    ["does 2 damage to one who resists with Constitution 10", [11, 10], 8],
    ["does 1 more with its poison", [11, 9], 7],
  ])("%s", (_name, faces, hp) => {
    const game = atChest("rogue", "trap").play("open", ...faces);
    expect(game.view).toMatchObject({ room: "fountain", hero: { hp } });
    expect(game.state.run.trapsTriggered).toBe(1);
  });

  it.each([
    ["needle", 2, [1]],
    ["poison", 3, [1, 1]],
  ])("ends the run in this room when the %s takes the last HP", (_name, hp, faces) => {
    const game = withHp(hp, atChest("rogue", "trap")).play("open", ...faces);
    expect(game.view.room).toBe("chest");
    expect(game.result.route.at(-1)).toBe("Lost to a small box.");
  });
});

describe("the Potion of Blueness", () => {
  it("turns the hero blue, changes no odds, and is remarked on", () => {
    const blue = atChest("rogue", "potion").play("open").play("drink");
    const plain = atChest("rogue", "potion").play("open").play("leave");

    expect(blue.view.hero.statuses).toEqual(["🔵 Unnecessarily Blue"]);
    expect(plain.view.hero.statuses).toEqual([]);
    expect(plain.offered().map((id) => blue.choice(id))).toEqual(
      plain.offered().map((id) => plain.choice(id)),
    );
    expect(blue.text).toContain("SECOND GEM");
    expect(blue.play("sneak", 20).play("vault", 20).text).toContain("Which of you is the gem?");
  });
});

it("can hold the guardian's weakness, as if it had been examined", () => {
  const game = atChest("rogue", "hint").play("open");
  expect(game.offered()).toEqual(["attack", "sneak", "sprint", "switch"]);
});
