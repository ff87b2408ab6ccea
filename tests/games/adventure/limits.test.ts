import { describe, expect, it } from "vitest";
import { WORST_LINES, WORST_WORLDS } from "../../../bench/games/adventure/worst.ts";
import { builtInSource } from "../../../server/games/adventure/worlds/built-in.ts";
import { fromParts, inParts } from "../../../server/games/adventure/worlds/parts.ts";
import { inSlices } from "../../../server/platform/pacing.ts";
import { sizeOf } from "../../../shared/games/adventure/model/state.ts";
import { loadWorld, openWorld } from "../../../shared/games/adventure/world/load.ts";
import { catsIn, den, WINNING_ROUTE, zork } from "./worlds.ts";

const TOO_MUCH = "That is as much as a cat can take in at once. Try less at a time.";
const times = (count, make) => Array.from({ length: count }, (_one, at) => make(at));
const rooms = (count) => times(count, (at) => `R${at}`);
const orb = (lines) => den([`orb|1|${lines}`]);

describe("a world's limits", () => {
  // Each makes a world with so many of something. The last is the start of the line that is blamed.
  it.each([
    ["A text can be 4,000", 4000, (n) => zork({ Rooms: [`Den|${"x".repeat(n)}`] }), "xxx"],
    ["A text can be 4,000", 4000, (n) => orb(`rub:a|${"x".repeat(n - 2)}`), "xxx"],
    [
      "A text can be 4,000",
      4000,
      (n) => den([], { Exits: [`Den|e|Yard|refusal:${"x".repeat(n)}`] }),
      "refusal",
    ],
    ["A text can be 4,000", 4000, (n) => den([], { Hints: ["x".repeat(n)] }), "xxx"],
    ["A text can be 4,000", 4000, (n) => `T\nZork\n${"x".repeat(n)}\n===\nRooms:\nDen`, "xxx"],
    ["One thing can have 20 names", 20, (n) => den([`${times(n, (at) => `o${at}`)}|1`]), "o0,"],
    [
      "240 characters in all",
      240,
      (n) => den([`${times(3, () => "o".repeat(70))},${"p".repeat(n - 210)}|1`]),
      "ooo",
    ],
    [
      "One thing can have 60 verbs",
      60,
      (n) => orb(times(n, (at) => `v${at}:Hm.`).join("|")),
      "v60:",
    ],
    [
      "A room can hold 20 characters",
      20,
      (n) => den([], { Characters: times(n, (at) => `Creature|c${at}|Room: Yard`) }),
      "Yard",
    ],
    [
      "A room can have 40 details",
      40,
      (n) => zork({ Rooms: [`Den|${times(n, (at) => `Detail: d${at} = Hm.`).join("|")}`] }),
      "Den",
    ],
    [
      "100 locked ways into it",
      100,
      (n) =>
        zork({
          Rooms: ["Den", ...rooms(n)],
          Exits: rooms(n).map((from) => `${from}|n|Den|isLocked`),
        }),
      "Den",
    ],
    [
      "A world can have 200 hints",
      200,
      (n) => den([], { Hints: times(n, (at) => `h${at}`) }),
      "h200",
    ],
    [
      "A hint can have 40 nudges",
      40,
      (n) => den([], { Hints: [times(n, (at) => `h${at}`).join("|")] }),
      "h40",
    ],
    [
      "A world can have 100 ranks",
      100,
      (n) => den([], { Ranks: times(n, (at) => `${at}: Cat`) }),
      "100:",
    ],
    ["A world can have 10,000 rooms", 10_000, (n) => zork({ Rooms: rooms(n) }), "R10000"],
    [
      "A world can have 5,000 items",
      5000,
      (n) =>
        den(
          times(n, (at) => `i${at}|1`),
          {},
          [],
        ),
      "i5000",
    ],
    [
      "A world can have 1,000 characters",
      1000,
      (n) => den([], { Characters: times(n, (at) => `Creature|c${at}`) }),
      "Creature",
    ],
    [
      "A world can have 10,000 verbs",
      200,
      (n) =>
        den(
          times(
            n,
            (at) => `i${at}|1|${times(2, () => `${times(25, () => "v")}:${at}!`).join("|")}`,
          ),
          {},
          [],
        ),
      "v,v",
    ],
  ])("refuse one more than %s, on its line", (cause, most, make, blamed) => {
    expect(loadWorld(make(most)).problems).toBeUndefined();

    const source = make(most + 1);
    const { problems } = loadWorld(source);
    expect(problems).toEqual([
      { line: expect.any(Number), message: expect.stringContaining(cause) },
    ]);
    expect(source.split("\n")[problems[0].line - 1].slice(0, blamed.length)).toBe(blamed);
  });

  it("cut a stored world to fit, and leave the ids that its games have stored", () => {
    const world = openWorld(
      den([`orb|1|${times(70, (at) => `v${at}:Hm.`).join("|")}`, "cup|1|lick[Win]:Mm."]),
    );
    expect(world.items[0].actions).toHaveLength(60);
    expect(world.items[1].actions[0].id).toBe(70);
  });

  it("hold a world that is the same after crossing from a worker in parts", async () => {
    const world = openWorld(builtInSource("cat"));
    const packed = inParts(world);
    const arrived = await inSlices(fromParts(packed));
    expect(packed.parts.length).toBeGreaterThan(1);
    expect(arrived).toEqual(world);
    expect(arrived.actions).toContain(arrived.items.find(({ actions }) => actions[0]).actions[0]);
  });
});

describe("one line", () => {
  const CROWDED = WORST_WORLDS.crowded();

  it("has room for thirty commands of the cat's winning route", () => {
    const cat = catsIn(builtInSource("cat"));
    for (let from = 0; from < WINNING_ROUTE.length; from += 30) {
      expect(cat.type(WINNING_ROUTE.slice(from, from + 30).join(". "))).not.toContain(TOO_MUCH);
    }
    expect(cat.view.score).toBe(220);
  });

  it("is cut short at 32,000 characters, and the commands after that are not done", () => {
    const cat = catsIn(
      zork({ Items: ["orb|1"], Rooms: [`Den|Contents: orb|${"x".repeat(4000)}`] }),
    );
    const told = cat.type(`${"look. ".repeat(20)}take orb`);
    expect(told.length).toBeGreaterThan(31_000);
    expect(told.length).toBeLessThan(32_200);
    expect(told.endsWith(`…\n${TOO_MUCH}`)).toBe(true);
    expect(cat.view.inventory).toEqual([]);
  });

  it("is dropped when it is too much to work out, while plain commands work in the same room", () => {
    const cat = catsIn(CROWDED);
    expect(cat.type(WORST_LINES.gifts())).toBe(TOO_MUCH);

    const [thing, other] = cat.view.things;
    expect(cat.type(`take ${thing}`)).toBe(`You take the ${thing}.`);
    expect(cat.type(`eat ${other}`)).toBe("Done.\n+1 point");
    expect(cat.type(`give ${thing} to ${cat.view.characters[0]}`)).toMatch(/does not want[^\n]*$/);
  });

  it("does not stay stuck on a stored question that is too long to answer", () => {
    const cat = catsIn(den(["orb|1"]));
    cat.state.minds[0].question = {
      before: ["x"],
      after: [],
      among: times(20_000, (at) => `beast ${at}`),
    };
    expect(cat.type("take orb")).toBe(TOO_MUCH);
    expect(cat.type("take orb")).toBe("You take the orb.");
  });
});

describe("a game that keeps growing", () => {
  const Items = times(200, (at) => `i${at}|0`);
  const Contents = `Contents: ${times(200, (at) => `i${at}`)}`;
  const hoard = () =>
    catsIn(
      zork({
        Items,
        Rooms: rooms(60).map((name) => `${name}|${Contents}`),
        Exits: times(59, (at) => `R${at}|e|R${at + 1}`),
      }),
    );
  const disturb = (cat, count) => times(count, () => cat.type("take i0. e"));

  it("keeps fewer steps of undo and fewer saves", () => {
    const cat = hoard();
    cat.type("save early");
    disturb(cat, 30);
    cat.type("save middle");
    expect(cat.state.past).toHaveLength(1);
    expect(cat.type("save late")).toMatch(/no room for another save.*"early" and "middle"/);
    expect(cat.type("save early")).toContain("takes the room of your oldest saves");
    expect(cat.state.saves.map(({ name }) => name)).toEqual(["early"]);
  });

  it("stops at 10,000 changes, and can still be undone", () => {
    const cat = hoard();
    expect(disturb(cat, 52).at(-1)).toContain("it can keep track of no more");
    expect(sizeOf(cat.state.scene)).toBeLessThan(10_300);
    expect(cat.type("undo")).toContain("That never happened.");
  });

  it("lists 200 deeds in its result, and the rest as one", () => {
    const deeds = times(205, (at) => `i${at}|0|rub[Score(2)]:Hm.`);
    const cat = catsIn(den([...deeds, "cup|1|lick[Win]:Mm."], {}, ["cup"]));
    cat.state.scene.done = times(205, (at) => at);
    cat.type("lick cup");
    expect(cat.result.score).toBe(410);
    expect(cat.result.scoreLines.slice(199)).toEqual([
      { label: "Rub the i 199", points: 2 },
      { label: "5 other deeds", points: 10 },
    ]);
  });
});
