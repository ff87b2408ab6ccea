import { describe, expect, it } from "vitest";
import { seededDice } from "../../../shared/engine/dice.ts";
import { placeKindOf, PLACE_IDS } from "../../../shared/games/donjon/content/places/index.ts";
import { THING_IDS, thingOf } from "../../../shared/games/donjon/content/things.ts";
import { newFloor } from "../../../shared/games/donjon/halls/stairs.ts";
import { distancesFrom } from "../../../shared/games/donjon/model/grid.ts";
import { partyAt, withSnag } from "./table.ts";

describe("a floor's places", () => {
  it("are two to four, on tiles of their own, reached without the champion or the stairs", () => {
    const kinds = new Set();
    for (let seed = 0; seed < 1000; seed++) {
      const floor = newFloor(1 + (seed % 25), seededDice(`floor ${seed}`));
      const { places, tiles, start, stairs, lair, gold } = floor;
      const isOpen = (tile) => tiles[tile] === "." && tile !== lair && tile !== stairs;
      const reached = distancesFrom(floor, start, isOpen);
      const spots = new Set(places.map(({ tile }) => tile));

      expect([2, 3, 4], `seed ${seed}`).toContain(spots.size);
      expect(spots.size).toBe(places.length);
      expect([...spots].filter((tile) => !reached.has(tile) || gold.includes(tile))).toEqual([]);
      for (const { kind } of places) kinds.add(kind);
    }
    expect([...kinds].sort()).toEqual(PLACE_IDS.toSorted());
  });

  it("include the set piece for its name", () => {
    expect(newFloor(9, seededDice("library")).places[0].kind).toBe("books");
  });

  it("are sent only once seen, and can be walked over", () => {
    const party = partyAt();
    party.layOut("#@..#");
    party.state.floor.places = [{ kind: "chest", tile: party.state.floor.at + 1, tried: [] }];
    expect(party.view().places).toEqual([]);

    expect(party.play("forward")).toContain("A chest, with a lock");
    expect(party.view().places).toMatchObject([{ x: 2, y: 1, kind: "chest", spent: false }]);
    expect(party.choice("chest-pick")).toMatchObject({ optional: true, odds: 0.6 });
    party.play("forward");
    expect(party.view().position.x).toBe(3);
    expect(party.objection("chest-pick")).toBe("You are not at that place: A chest.");
  });
});

describe("a place", () => {
  const options = PLACE_IDS.flatMap((kind) =>
    placeKindOf({ kind }).options.map((option) => [kind, option.id, option]),
  );

  it.each(options)("%s: %s can be tried once, and tells what came of it", (kind, id, option) => {
    for (const face of option.roll ? [20, 1] : [undefined]) {
      const party = partyAt();
      const { companion, thing } = option.needs ?? {};
      if (companion) party.befriend(companion);
      Object.assign(party.state, { gold: 300, pack: thing ? { [thing]: 1 } : {} });
      Object.assign(party.heroes[0], { hp: 1, spent: 1 });
      Object.assign(party.heroes[2], { hp: 0, dead: true });
      party.standAt(kind, { tried: option.after ? [option.after] : [] });

      const choice = `${kind.toLowerCase()}-${id}`;
      const story = party.play(choice, ...(face ? [face] : []));
      const { tells } = face === 1 ? option.failure : option.success;
      expect(story).toContain(tells.split("{who}").at(-1));
      expect(story).not.toMatch(/[{}]|undefined|NaN/);
      expect(party.offered()).not.toContain(choice);
    }
  });

  it("hints at what a companion could do, and opens to one", () => {
    const party = partyAt();
    party.standAt("grate");
    expect(party.view().barred).toEqual([
      { label: "Pour a slime through", why: "That needs a slime in the party." },
    ]);
    party.befriend("slime", { name: "Blib" });
    expect(party.choice("grate-slime").label).toBe("Pour Blib through");
  });

  it("raises the dead for gold, if it is a shrine", () => {
    const party = partyAt();
    party.standAt("shrine");
    Object.assign(party.heroes[1], { hp: 0, dead: true });
    party.play("shrine-raise");
    expect([party.heroes[1].hp, party.state.gold]).toEqual([10, 6]);
  });
});

describe("the pedlar", () => {
  it("sells each thing once, for gold that the party has, and keeps its keys", () => {
    const party = partyAt();
    party.standAt("pedlar", { wares: ["tonic", "net", "whetstone"] });
    expect(party.offered()).not.toContain("buy-whetstone");
    expect(party.objection("buy-whetstone")).toBe("That costs 30 gold, and the party has 20.");

    party.play("buy-tonic");
    expect([party.state.gold, party.state.pack]).toEqual([10, { tonic: 1 }]);
    expect(party.objection("buy-tonic")).toBe("She has none of those.");
    expect(party.choice("buy-net").key).toBe("k");
  });

  it("has the next champion's weakness for a party that knows to ask", () => {
    const party = partyAt();
    party.state.champions = ["marge"];
    party.standAt("pedlar", { wares: ["sock"] });
    expect(party.play("pedlar-gossip", 20)).toContain("Big Marge went to the seaside");
    expect(party.choice("buy-shell").detail).toBe("It is the weakness of Big Marge");
  });
});

describe("a thing", () => {
  it.each(THING_IDS.filter((id) => thingOf(id).use))("%s is used up, and does something", (id) => {
    const party =
      thingOf(id).use.in === "halls" ? partyAt() : withSnag({ hp: 50, maxHp: 50 }).party;
    party.state.pack = { [id]: 1 };
    Object.assign(party.heroes[0], { hp: 1, spent: 1 });
    Object.assign(party.heroes[2], { hp: 0, dead: true });
    expect(party.play(`use-${id}`).split("\n").length).toBeGreaterThan(1);
    expect(party.objection(`use-${id}`)).toBe(`The party has no ${thingOf(id).name}.`);
  });

  it("is not wasted where it would do nothing", () => {
    const party = partyAt();
    party.state.pack = { tonic: 1, net: 1 };
    expect(party.objection("use-tonic")).toBe("Nobody needs that just now.");
    expect(party.objection("use-net")).toBe("That is for fights.");
  });

  it("wins over a monster that wants it", () => {
    const { party } = withSnag();
    party.state.pack = { sock: 1, moss: 1 };
    expect(party.objection("give-moss")).toBe("Nobody here wants that.");
    party.play("give-sock");
    expect([party.card().goodwill, party.state.pack]).toEqual([1, { moss: 1 }]);
  });

  it("that is offered in words is not handed over until the party says yes", () => {
    const { party } = withSnag();
    party.state.pack = { sock: 1 };
    party.type("would you like this sock");
    expect([party.card().terms, party.state.pack]).toEqual([
      expect.stringContaining("Odd Sock"),
      { sock: 1 },
    ]);
    party.type("yes");
    expect(party.state.pack).toEqual({});
  });
});
