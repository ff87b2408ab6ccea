import { describe, expect, it } from "vitest";
import { seededDice } from "../../../shared/engine/dice.ts";
import { silentTable } from "../../../shared/engine/table.ts";
import { donjon } from "../../../shared/games/donjon/game.ts";
import { styleOf } from "../../../shared/games/donjon/content/floors.ts";
import { wanderers } from "../../../shared/games/donjon/rules/spawn.ts";
import { encounterChance } from "../../../shared/games/donjon/halls/walk.ts";
import { newTalk } from "../../../shared/games/donjon/model/talk.ts";
import { Run } from "../../../shared/games/donjon/model/run.ts";
import { directorOf, freshState } from "./stage.ts";
import { partyAt } from "./table.ts";

function stepsFrom({ start, size, tiles }, blocked = undefined) {
  const steps = new Map([[start, 0]]);
  for (const [tile, count] of steps) {
    for (const next of [tile - 1, tile + 1, tile - size, tile + size]) {
      if (tiles[next] === "." && next !== blocked && !steps.has(next)) steps.set(next, count + 1);
    }
  }
  return steps;
}

describe("1,000 seeded floors", () => {
  const states = Array.from({ length: 1000 }, (_floor, seed) => {
    const state = freshState();
    directorOf(state, `floor ${seed}`).goTo(1 + (seed % 25));
    return state;
  });
  const floors = states.map(({ floor }) => floor);
  const openTiles = ({ tiles }) => tiles.replaceAll("#", "").length;

  it("can be walked to every open tile, with the stairs on the farthest", () => {
    for (const floor of floors) {
      const steps = stepsFrom(floor);
      expect(steps.size).toBe(openTiles(floor));
      expect(steps.get(floor.stairs)).toBe(Math.max(...steps.values()));
    }
  });

  it("have a champion on every fifth, in a hall, who can be walked around", () => {
    for (const floor of floors) {
      expect(floor.champion?.rank).toBe(floor.depth % 5 === 0 ? "champion" : undefined);
      if (!floor.champion) continue;
      const ring = [-1, 0, 1].map((row) =>
        floor.tiles.substr(floor.lair + row * floor.size - 1, 3),
      );
      expect(ring).toEqual(["...", "...", "..."]);
      expect(stepsFrom(floor, floor.lair).size).toBe(openTiles(floor) - 1);
    }
  });

  it("show nothing that is not beside floor in sight of the party, but for the stairs and the champion", () => {
    for (const state of states) {
      const { map, position, stairs, champion, ...rest } = donjon.view(state, "spectator");
      const { size, tiles, lair } = state.floor;
      const steps = stepsFrom(state.floor);
      const shown = Array.from(map.join("")).flatMap((sign, tile) => (sign === " " ? [] : [tile]));

      // From a corner, whatever is in a straight line is no farther to walk to than it is across and down.
      const across = (tile) =>
        Math.abs((tile % size) - position.x) + Math.abs(Math.floor(tile / size) - position.y);
      const round = shown.filter(
        (tile) => tiles[tile] === "." && (steps.get(tile) > across(tile) + 2 || across(tile) > 11),
      );
      expect(round).toEqual([]);
      expect(shown.length).toBeLessThan(tiles.length * 0.6);
      expect([stairs.y * size + stairs.x, champion && champion.y * size + champion.x]).toEqual([
        state.floor.stairs,
        lair ?? null,
      ]);
      expect(JSON.stringify(rest)).not.toMatch(/[#.]{5}/);
    }
  });

  it("start small and narrow, and grow wide", () => {
    const hasHall = ({ tiles, size }, width) =>
      new RegExp(`(\\.{${width}}.{${size - width}}){${width}}`).test(tiles);
    const on = (depth) => floors.filter((floor) => floor.depth === depth);
    expect(on(1).every((floor) => floor.size === 9 && !hasHall(floor, 3))).toBe(true);
    expect(on(3).every((floor) => hasHall(floor, 3))).toBe(true);
    expect(on(8).every((floor) => hasHall(floor, 5))).toBe(true);
  });
});

describe("the halls", () => {
  it("give each floor its own name and palette", () => {
    const styles = Array.from({ length: 30 }, (_style, index) => styleOf(index + 1));
    expect(new Set(styles.map(({ name }) => name)).size).toBe(30);
    expect(new Set(styles.map(({ palette }) => palette.wall)).size).toBe(30);
  });

  it("are walked forward and back, turned in, and bumped into harmlessly", () => {
    const party = partyAt();
    party.layOut("#@..#");
    party.play("forward");
    expect(party.view()).toMatchObject({ position: { x: 2, y: 1 }, facing: "east" });
    party.play("back");
    party.play("left");
    expect(party.play("forward")).toBe("You bump into the wall.");
    expect(party.view()).toMatchObject({
      position: { x: 1, y: 1 },
      facing: "north",
      party: [{ hp: 24 }, {}, {}],
    });
  });

  it("have gold on the floor, once", () => {
    const party = partyAt();
    party.layOut("#@$.#");
    expect(party.play("forward", { 6: [5] })).toContain("You find 7 gold");
    expect([party.view().gold, party.view().map[1]]).toEqual([27, "#...#"]);
  });

  it("hold more encounters deeper down, but none just after a fight", () => {
    expect([1, 10, 30].map(encounterChance)).toEqual([6.4, 10, 13]);
    const party = partyAt();
    party.layOut("#@.......#");
    for (let step = 0; step < 5; step++) party.play("forward");
    party.play("forward", { 100: [7] });
    expect(party.play("forward", { 100: [6] })).toContain("blocks the way");
  });

  it("bring a run's first monster by the tenth step, and promise no second", () => {
    const tenthStep = (fights) => {
      const party = partyAt();
      party.state.tally.fights = fights;
      party.layOut("#@...........#");
      for (let step = 0; step < 9; step++) party.play("forward");
      return party.play("forward");
    };
    expect(tenthStep(0)).toContain("blocks the way");
    expect(tenthStep(1)).toBe("You step forward.");
  });

  it("add larger groups, more kinds and veterans with depth, and now and then a shiny one", () => {
    const groupsOn = (depth) => {
      const state = freshState();
      state.floor.depth = depth;
      const run = new Run(state, silentTable(seededDice("groups")));
      return Array.from({ length: 300 }, () => wanderers(run));
    };
    const summary = (groups) => ({
      largest: Math.max(...groups.map(({ length }) => length)),
      kinds: new Set(groups.flat().map(({ kind }) => kind)).size,
      veterans: groups.flat().some(({ rank }) => rank === "veteran"),
      shiny: groups.flat().some(({ shiny }) => shiny),
    });
    expect(summary(groupsOn(1))).toEqual({ largest: 2, kinds: 2, veterans: false, shiny: true });
    expect(summary(groupsOn(8))).toEqual({ largest: 3, kinds: 6, veterans: true, shiny: true });
  });
});

describe("camp", () => {
  it("heals half of each wound, and brings back skills and slots", () => {
    const party = partyAt();
    Object.assign(party.heroes[0], { hp: 4, spent: 2 });
    party.play("camp");
    expect(party.view().party[0]).toMatchObject({ hp: 14, uses: 2 });
  });

  it.each([
    [4, 0],
    [5, 16],
  ])("with a level %i cleric leaves a dead wizard on %i HP", (level, hp) => {
    const party = partyAt();
    party.goTo(1, level);
    Object.assign(party.heroes[2], { hp: 0, dead: true });
    party.play("camp");
    expect(party.heroes[2].hp).toBe(hp);
  });

  it("may be found, and more easily each time", () => {
    const party = partyAt();
    expect(party.play("camp", { 100: [16] })).not.toContain("found");
    expect(party.play("camp", { 100: [30] })).toContain("Something has found the camp!");
    expect(party.view().phase).toBe("fight");
  });
});

describe("the stairs", () => {
  it("ask, and wait if the answer is no", () => {
    const party = partyAt();
    party.layOut("#@>##");
    expect(party.play("forward")).toContain("STAIRS DOWN. DESCEND?");
    expect([party.view().phase, party.offered()]).toEqual(["stairs", ["yes", "no"]]);
    party.play("no");
    party.play("stairs");
    party.play("yes");
    expect(party.view()).toMatchObject({ floor: 2, phase: "explore" });
  });

  it.each([
    [1, "damage", 1, 3],
    [2, "health", 4, 11],
    [3, "criticals", 1, 2],
    [4, "flurry", 11, 18],
    [5, "slots", 1, 2],
    [6, "gold", 25, 60],
  ])("grant on a %i %s: %i for B1F, and %i for B8F", (face, boon, ...sizes) => {
    const granted = [1, 8].map((depth) => {
      const party = partyAt();
      party.goTo(depth);
      party.descend({ 6: [face] });
      return party.state.boons[boon];
    });
    expect(granted).toEqual(sizes);
  });
});

describe("a champion", () => {
  function facing(change = {}) {
    const party = partyAt();
    party.goTo(5);
    Object.assign(party.state.floor.champion, { kind: "bandit", temper: "timid" }, change);
    party.layOut("#@C>#");
    party.play("forward", 20, 19, 17, 1);
    return party;
  }

  it.each([
    ["slain", { hp: 1 }, (party) => party.play("attack", 15)],
    ["recruited", { liking: 12 }, (party) => [party.play("recruit", 20), party.play("yes")]],
    ["talked aside", { talk: { ...newTalk(), stage: 3 } }, (party) => party.say("ask_pass", 10)],
  ])("that is %s earns a Great Roll: double, and perhaps a legend", (_how, change, pass) => {
    const party = facing(change);
    pass(party);
    expect(party.view().champion).toBeNull();
    expect(party.descend(13, { 4: [2] })).toMatch(/A Great Roll of Fate: \+4 damage[^]*Dragonhide/);
  });

  it("that flees still holds the hall, and earns only the ordinary roll", () => {
    const party = facing({ hp: 1 });
    for (const hero of [1, 2, 3]) party.play("defend", { 100: hero === 3 ? [1] : [] });
    expect(party.view()).toMatchObject({ phase: "explore", champion: { x: 2, y: 1 } });
    expect(party.descend()).toContain("A Roll of Fate: +2 damage.");
  });
});
