import { expect, it } from "vitest";
import { compareChoices, POSITIONS } from "../../../scripts/games/training/fights.ts";
import {
  atChasm,
  atChest,
  atFountain,
  atLock,
  CHEST,
  code,
  inCorridor,
  MEET,
  QUIET,
  withHp,
} from "./places.ts";

const withBat = (heroClass) => inCorridor(heroClass).play("torch", MEET, 1).play("soothe", 20);
const withGolem = (heroClass) => inCorridor(heroClass).play("listen", MEET).play("talk", 20);
const toFountain = (game) => game.play("walk", QUIET, CHEST.nothing).play("leave");
const toChasm = (game) => toFountain(game).play("sneak", 20);
const blue = (heroClass) => atChest(heroClass, "potion").play("open").play("drink");

it("offers a second way in each fight, after the attack", () => {
  expect(inCorridor("rogue").play("torch", MEET, 1).offered()).toEqual(["attack", "soothe"]);
  expect(inCorridor("rogue").play("listen", MEET).play("talk", 1).offered()).toEqual([
    "attack",
    "retreat",
  ]);
  expect(atFountain("rogue").play("sneak", 1, 1).offered()).toEqual(["attack", "lunge"]);
});

it("lets the foe strike when the second way fails", () => {
  const game = inCorridor("rogue").play("listen", MEET).play("talk", 1).play("retreat", 12, 20);
  expect(game.view).toMatchObject({ scene: "fight", hero: { hp: 8 }, foe: { hp: 6 } });
  expect(game.play("retreat", 13).view.scene).toBe("corridor");
});

it("makes the lunge easier as the guardian is hurt", () => {
  const game = atFountain("rogue").play("sneak", 1, 1);
  expect(game.choice("lunge").odds).toBe(0.2);
  expect(game.play("attack", 20, 1).choice("lunge").odds).toBe(0.35);
  expect(game.play("lunge", 14).view).toMatchObject({ scene: "chasm", hasGem: true });
});

it("has no choice in a fight or on the ledge that is always best", () => {
  const best = POSITIONS.map(
    (position) => compareChoices(position, 3000).toSorted((a, b) => b.score - a.score)[0].choice,
  );
  expect(best).toEqual([
    "attack",
    "soothe",
    "attack",
    "retreat",
    "attack",
    "lunge",
    "climb",
    "toss",
  ]);
});

it("wins by a good throw from the ledge, and comes home empty-handed after a bad one", () => {
  const onLedge = () => atChasm("wizard").play("jump", 1);
  expect(onLedge().play("toss", 7).result).toMatchObject({ won: true, ending: { id: "delivery" } });
  expect(onLedge().play("toss", 6).result).toMatchObject({
    won: false,
    gem: false,
    remainingHp: 5,
    rank: "Empty-Handed Survivor",
  });
});

it("brings a charmed golem to the chasm and to the ledge, with no roll", () => {
  expect(toChasm(withGolem("wizard")).play("call").result.ending.id).toBe("golem");
  const close = withHp(1, toChasm(withGolem("wizard")))
    .play("jump", 1)
    .play("call");
  expect(close.state.run.endings).toEqual(["sneak", "golem", "thread"]);
  expect(atChasm("wizard").offered()).toEqual(["jump", "vault"]);
});

it("hides only the Unnecessarily Blue in the fountain", () => {
  expect(atFountain("wizard").offered()).not.toContain("wade");
  expect(blue("wizard").play("wade", 6).view.hasGem).toBe(true);
  expect(blue("wizard").play("wade", 5, 1).view.scene).toBe("fight");
});

it("sends the bat once, and starts no fight if it fails", () => {
  expect(toFountain(withBat("wizard")).play("loose", 9).view.hasGem).toBe(true);
  const game = toFountain(withBat("wizard")).play("loose", 8);
  expect(game.offered()).toEqual(["attack", "sneak", "sprint", "examine"]);
  expect(game.play("sneak", 20).offered()).not.toContain("flap");
});

it("says beforehand which choices kill outright", () => {
  const flier = toChasm(withBat("fighter"));
  expect(flier.choice("flap").detail).toContain("fall all the way");
  expect(flier.play("flap", 14).result).toMatchObject({
    remainingHp: 0,
    ending: { id: "ballast" },
  });

  const taster = atChest("fighter", "trap").play("inspect", 20);
  expect(taster.choice("lick").detail).toContain("you die");
  expect(taster.play("lick", 12).result).toMatchObject({ remainingHp: 0, ending: { id: "box" } });
});

it.each(["up down up", "Up, down, UP", "up-down-up"])("opens the lock to %j", (text) => {
  expect(atLock("rogue").play(code(text), CHEST.nothing).view.room).toBe("chest");
});
