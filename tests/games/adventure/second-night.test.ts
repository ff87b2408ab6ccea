import { describe, expect, it } from "vitest";
import { pick, seededDice } from "../../../shared/engine/dice.ts";
import { solve } from "../../../shared/games/adventure/solver/solve.ts";
import { game, night, warnings, world } from "./night.ts";

const REST = ["Clock Tower: sleep", "Fish Row: eat"];
const HOME = [
  "Narrowboat: sleep",
  "Fish Row: eat",
  ...REST,
  "Garage Roof: sleep",
  "Bedroom: give biscuit to person",
];
const WINDLASS = ["Bandstand: ring bell", "Tool Shed: take windlass"];

/** Each puzzle's two solutions. */
const CRESCENT = {
  dodging: ["Roadworks"],
  "smelling of fox": ["Nettle Patch: roll in the stink", "Number Nine: drop stink"],
};
const MARKET = {
  gate: ["Market Gate: pull brick", "Market Gate: push trolley"],
  roofs: ["Children's Garden: pull spring", "Clock Tower: drop spring"],
};
const CANAL = {
  bridge: [
    "Children's Garden: take top",
    ...REST,
    ...WINDLASS,
    "Towpath: give top to magpie",
    "Towpath: turn winch",
  ],
  dinghy: ["", ...REST, "Tea Hut: take bun", "Mooring: give bun to swan", "Mooring: chew rope"],
};
const KITTEN = {
  truth: ["", "Narrowboat: tell biscuit that I have never been to the canal"],
  captain: ["Kitchen: take captain", "Narrowboat: give captain to biscuit"],
};

const WAYS = Object.keys(CRESCENT).flatMap((crescent) =>
  Object.keys(MARKET).flatMap((market) =>
    Object.keys(CANAL).flatMap((canal) =>
      Object.keys(KITTEN).map((kitten) => [crescent, market, canal, kitten]),
    ),
  ),
);

/** The first step of a solution to the canal or the kitten is what must be fetched on the way out. */
function scriptOf(crescent, market, canal, kitten) {
  const [[forCanal, ...crossing], [forKitten, coaxing]] = [CANAL[canal], KITTEN[kitten]];
  return [
    forKitten,
    ...CRESCENT[crescent],
    forCanal,
    ...MARKET[market],
    ...crossing,
    coaxing,
    ...HOME,
  ].filter(Boolean);
}

describe("the second night", () => {
  it("has over twenty rooms, six topics or more for everyone, and loads without a warning", () => {
    expect([world.rooms.length > 20, warnings]).toEqual([true, []]);
    for (const { name, actions, shrugs, idle } of world.characters) {
      const topics = new Set(actions.flatMap(({ topic }) => topic?.name ?? []));
      expect([topics.size >= 6, shrugs.length > 1, idle.length > 1], name).toEqual([
        true,
        true,
        true,
      ]);
    }
  });

  describe.each([1, 2])("with %i cats", (cats) => {
    it.each(WAYS)("is won by %s, the %s, the %s and the %s", (...way) => {
      const run = night(cats);
      run.follow(scriptOf(...way));
      expect(
        game.result(run.state)?.won,
        run.story
          .filter((told) => /damage|You see no "|starv|Not with|legs fold/.test(told))
          .join("\n"),
      ).toBe(true);
    });
  });

  it("lets two cats open the gate and swing the bridge with nothing fetched, and one cat neither", () => {
    const [alone, pair] = [night(1), night(2)];
    for (const run of [alone, pair]) run.follow(["Market Gate: climb magic eye", "Market Square"]);
    expect([alone.view().room, pair.view().room]).toEqual(["Market Gate", "Market Square"]);

    alone.follow(MARKET.gate);
    for (const run of [alone, pair]) run.follow([...REST, "Towpath: turn winch", "Lock Island"]);
    expect([alone.view().room, pair.view().room]).toEqual(["Towpath", "Lock Island"]);
  });

  it("starves a cat that does not plan its meals", () => {
    const run = night();
    run.follow(
      scriptOf("smelling of fox", "roofs", "bridge", "captain").filter(
        (step) => !step.endsWith("eat"),
      ),
    );
    expect(run.story.join("\n")).toMatch(/starve/);
  });

  it("gives back what the magpie steals, for gold or from her willow", () => {
    const robbed = (first) => {
      const run = night();
      run.follow([...first, ...MARKET.gate, ...REST, ...WINDLASS, "Towpath"]);
      for (let waits = 0; waits < 8 && run.view().inventory.includes("windlass"); waits++)
        run.type("wait");
      return run;
    };
    expect(robbed(["Children's Garden: take top"]).type("give top to magpie")).toContain(
      "You now have a windlass",
    );

    const patient = robbed([]);
    patient.type("u");
    for (let waits = 0; waits < 8 && !patient.view().things.includes("windlass"); waits++)
      patient.type("wait");
    expect(patient.view().things).toContain("windlass");
  });

  it("ends with the morning after", () => {
    const run = night();
    run.follow(["Kitchen: lick butter", ...scriptOf("dodging", "gate", "dinghy", "truth")]);
    expect(run.story.at(-1)).toMatch(
      /The morning after\nShe butters her toast.*\nMischief done: 1 of 12\.\nAnother night: The washing/,
    );
    expect(game.result(run.state).mischief.hints).toHaveLength(11);
  });

  // With these, no loss of anything that can be carried closes the way.
  it("has a way through each puzzle that uses nothing up, and no way that leads only in", () => {
    const { rooms, items, characters } = world;
    const lures = characters
      .flatMap(({ patrol }) => patrol?.lures ?? [])
      .map((id) => items[id].name);
    const eaten = items.filter(
      ({ fixed, actions }) =>
        !fixed && actions.some(({ events }) => events.some(({ kind }) => kind === "disappear")),
    );
    expect(new Set([...lures, ...eaten.map(({ name }) => name)])).toEqual(
      new Set(["pork pie", "marrowbone", "sprat"]),
    );
    expect(scriptOf("dodging", "gate", "dinghy", "truth").join()).not.toMatch(/pie|bone|sprat/);

    const oneWay = rooms
      .flatMap(({ exits }) => exits)
      .filter(({ from, to }) => !rooms[to].exits.some((back) => back.to === from));
    expect(oneWay).toEqual([]);
  });

  it.each(Array.from({ length: 12 }, (_none, nth) => nth))(
    "can still be won after part of a win and 60 taps at random, or has said that the cat is dead (%i)",
    (nth) => {
      const dice = seededDice(`stray ${nth}`);
      const steps = scriptOf(...pick(WAYS, dice));
      const run = night(1, `stray ${nth}`);
      run.follow(steps.slice(0, Math.floor((steps.length * nth) / 12)));
      for (let count = 0; count < 60 && !game.result(run.state); count++) {
        const text = run.play({
          seat: 0,
          choice: pick(
            game.choices(run.state, 0).filter(({ input }) => !input),
            dice,
          ).id,
        });
        if (!run.state.scene.cats[0].dead) continue;
        expect(text).toContain("You have died");
        run.type("undo");
      }
      if (game.result(run.state)) return;
      // The meters warn for themselves. What matters here is where things have got to.
      Object.assign(run.state.scene.cats[0], { hunger: 0, fatigue: 0, damage: 0 });
      expect(solve(world, run.state).status, JSON.stringify(run.state.scene)).toBe("winnable");
    },
  );
});
