import { describe, expect, it } from "vitest";
import { seededDice } from "../../../shared/engine/dice.ts";
import { drawRooms } from "../../../shared/games/expedition/rules/draw-rooms.ts";
import { grown } from "../../../shared/rules/adventurer.ts";
import { beforeRooms, inRooms, roomWith } from "./rooms.ts";

const hurting = (who, by) =>
  roomWith(`<resolution><change who="${who}" stat="health" by="${-by}"/></resolution>`);
const testing = (trait) =>
  roomWith(`<resolution><roll who="c" trait="${trait}" dc="10"/><text>Done.</text></resolution>`);

describe("the rumour and the preparations", () => {
  const toll = roomWith("", '<choice id="pay" label="Pay"><if stat="gold" atLeast="2"/></choice>');
  const dungeon = () =>
    beforeRooms(
      testing("wisdom"),
      testing("wisdom"),
      testing("dexterity"),
      toll.replace("Test", "The Pit"),
    );

  it("tell true things of this dungeon", () => {
    const { text } = dungeon();
    for (const clue of [
      "four rooms deep",
      "‘test’ all the way down",
      "Wisdom can come up in two rooms",
      "no use for Strength, Constitution, Intelligence or Charisma",
      "Your purse may matter in one room",
      "mind ‘The Pit’",
    ]) {
      expect(text).toContain(clue);
    }
  });

  it("drill a trait or fill a purse, and a drill does not carry over", () => {
    const game = dungeon();
    expect(game.offered()).toEqual([
      "drill-dexterity",
      "drill-wisdom",
      "drill-charisma",
      "purse",
      "bandages",
      "charm",
    ]);
    game.round("drill-wisdom purse bandages charm");
    expect([game.all("traits")[0].wisdom, game.all("gold")]).toEqual([14, [5, 13, 5, 5]]);

    while (!game.result) game.round("a a a a");
    expect(game.result.awards[0].growth).toEqual({ traits: {}, quirks: [] });
  });

  it("heal once with bandages, and guard with the charm in the worst room only", () => {
    const game = beforeRooms(hurting("party", 8), hurting("party", 3)).round(
      "bandages charm purse purse",
    );
    expect(game.round("a a a a").all("health")).toEqual([7, 4, 4, 4]);
    expect(game.round("a a a a").all("health")).toEqual([4, 4, 1, 1]);
  });
});

it("keeps picks secret until the last is in, then reveals them in order", () => {
  const game = inRooms(roomWith()).round("Dot:b Mo:a Pip:c");
  expect(game.told).toMatchObject([{ audience: [0] }]);
  expect(game.viewFor("spectator")).toMatchObject({ picked: [3, 1, 0], pick: null });
  expect(game.viewFor(1).pick).toEqual({ id: "a", label: "A" });
  expect(game.round("Ash:a").text).toContain(
    "First, Dot: B\nSecond, Mo: A\nThird, Pip: C\nFourth, Ash: A",
  );
});

it("makes wounds 1 worse from the eighth room, and 2 in the tenth", () => {
  const game = inRooms(...Array(10).fill(hurting("a", 1)));
  const wounds = Array.from(
    { length: 10 },
    () => 12 - game.set("health", [12]).round("a b b b").all("health")[0],
  );
  expect(wounds).toEqual([1, 1, 1, 1, 1, 1, 1, 2, 2, 3]);
});

describe("a ghost", () => {
  const picks = (game) => game.offered(0).filter((id) => !/^(pledge|blame)-/.test(id));
  const haunting = (room) => inRooms(hurting("a", 20), room).round("a b b b");

  it("stays in the game, and is not counted among the pickers", () => {
    const game = haunting(
      roomWith('<resolution><if all="b"/><text>{first} leads {party}.</text></resolution>'),
    );
    expect(picks(game)).toEqual(["cheer", "shield", "pinch"]);
    expect(game.round("cheer b b b").text).toContain("Mo leads Mo, Ash and Dot.");
  });

  it("can cheer a roll, shield the weakest, or pinch from the richest", () => {
    expect(haunting(testing("wisdom")).round("cheer c b b", 8).rolls).toMatchObject([
      { modifier: 2, success: true },
    ]);
    expect(
      haunting(hurting("party", 2)).set("health", [0, 9, 5, 9]).round("shield b b b").all("health"),
    ).toEqual([0, 7, 4, 7]);
    expect(haunting(roomWith()).set("gold", [5, 5, 9, 5]).round("pinch b b b").all("gold")).toEqual(
      [6, 5, 8, 5],
    );
  });

  it("comes back when a room heals it", () => {
    const game = haunting(hurting("ghosts", -4)).round("cheer b b b");
    expect(game.view.party[0]).toMatchObject({ ghost: false, health: 4 });
    expect(picks(game)).toEqual(["a", "b", "c"]);
  });
});

describe("the end", () => {
  it("is a win if anyone leaves the last room alive, with a different award for each", () => {
    const { result } = inRooms(hurting("a", 20)).round("a a a b").round("pinch pinch cheer b");
    expect(result).toMatchObject({
      won: true,
      survivors: ["Dot"],
      rank: "Sole Survivor",
      score: 146,
    });
    expect(new Set(result.awards.map(({ title }) => title)).size).toBe(4);
  });

  it("comes at once when nobody is left", () => {
    expect(inRooms(hurting("party", 12)).round("a a a b").result).toMatchObject({
      won: false,
      roomsEntered: 1,
    });
  });

  it("leaves a lasting trait within 3 to 18, and no quirk twice", () => {
    const traits = {
      strength: 18,
      dexterity: 3,
      constitution: 10,
      intelligence: 10,
      wisdom: 10,
      charisma: 10,
    };
    const growth = { traits: { strength: 1, dexterity: -1, wisdom: 5 }, quirks: ["LUCKY", "Damp"] };
    expect(grown({ traits, quirks: ["Lucky"] }, growth)).toEqual({
      traits: { ...traits, wisdom: 11 },
      quirks: ["Lucky", "Damp"],
    });
  });
});

describe("drawing rooms", () => {
  const pool = Array.from({ length: 40 }, (_room, id) => ({ id: `r${id}`, tags: [], weight: 1 }));

  it("follows a room with its next about four times in five", () => {
    const linked = [{ ...pool[0], next: "r1" }, ...pool.slice(1)];
    const draws = Array.from({ length: 2000 }, (_draw, seed) =>
      drawRooms(linked, seededDice(String(seed))).map(({ id }) => id),
    );
    const chances = draws.filter(
      (ids) => ids.slice(0, 9).includes("r0") && !ids.slice(0, ids.indexOf("r0")).includes("r1"),
    );
    const followed = chances.filter((ids) => ids[ids.indexOf("r0") + 1] === "r1");
    expect(followed.length / chances.length).toBeCloseTo(0.8, 1);
  });

  it("fills a thin theme with the rooms most like it", () => {
    const tagged = pool.map((room, index) => ({
      ...room,
      tags: index < 2 ? ["troll", "bridge"] : index < 10 ? ["bridge"] : ["sea"],
    }));
    const tags = drawRooms(tagged, seededDice("x"), "troll").map((room) => room.tags[0]);
    expect(tags).toEqual(["troll", "troll", ...Array(8).fill("bridge")]);
  });
});
