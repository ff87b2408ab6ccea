import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { solve } from "../../../shared/games/adventure/solver/solve.ts";
import { wholeMap } from "../../../shared/games/adventure/model/map.ts";
import { catsIn, den, twoWay, warningsOf, worldOf, zork } from "./worlds.ts";

const OWL = "Creature|owl|Round.|Current room: Den";
const BELL = "bell|A bell hangs still.|[if rung] The bell is swinging.|1|ring[Mark(rung)]:Clang.";

describe("a character", () => {
  const start = () =>
    catsIn(
      den(
        [BELL, "feather|1"],
        {
          Characters: [
            `${OWL}|Topic: bell,noise = Never rung.|[if rung] Topic: bell = Too loud.|Topic: owl = I am wise.|Topic: voles[Score(3),Receive(feather)] = Have this.|Shrug: Who?|Shrug: What?|Idle: The owl blinks.`,
          ],
        },
        ["bell"],
      ),
    );

  it("answers by any name of a topic, with a new line after a step of the plot", () => {
    const cat = start();
    expect(cat.type("ask owl about the noise")).toBe("Never rung.");
    cat.type("ring bell");
    expect(cat.type("ask owl about that noise")).toMatch(/^Too loud\./);
    expect(cat.type("ask owl about yourself")).toBe("I am wise.");
  });

  it("varies its shrugs, which cost nothing, and gives a present once", () => {
    const cat = start();
    expect([cat.type("ask owl about tax"), cat.type("ask owl about tea")].sort()).toEqual([
      "What?",
      "Who?",
    ]);
    expect(cat.state.scene.moves).toBe(0);
    expect(cat.type("ask owl about voles. g")).toMatch(/a feather\.\nHave this\.$/);
    expect(cat.view).toMatchObject({ score: 3, inventory: ["feather"] });
  });

  it("offers the topics that the cat has heard of, until they have been answered", () => {
    const cat = start();
    const topics = () => cat.offered().filter((id) => id.startsWith("ask"));
    expect(topics()).toEqual(["ask owl about bell"]);
    cat.play("ask owl about bell");
    expect(topics()).toEqual([]);
    cat.type("ring bell");
    expect(topics()).toContain("ask owl about bell");
  });

  it("gets on with something now and then", () => {
    expect(
      start()
        .type("z. z. z. z")
        .match(/The owl blinks/g),
    ).toHaveLength(1);
  });
});

describe("text that knows the state", () => {
  it("changes a room, a thing, a detail, a verb, a door and who is there", () => {
    const cat = catsIn(
      zork({
        Items: [`${BELL}|[if rung, not carrying bell] poke:It hums.|poke:It is cold.`],
        Rooms: [
          "Den|Contents: bell|Detail: dust = Thick.|[if rung] Detail: dust = Dancing.|Quiet.|[if rung] Noisy,|and then some.",
          "Yard|Bare.",
        ],
        Exits: ["Den|e|Yard|Open if: rung"],
        Characters: [`${OWL}|Appears: rung`],
      }),
    );
    const probe = () => cat.type("look. x dust. poke bell. e");
    expect(probe()).toMatch(
      /Quiet\.\nA bell hangs still\.\nWays.*\nThick\.\nIt is cold\.\nThe door is locked/,
    );
    cat.type("ring bell");
    expect(probe()).toMatch(
      /Noisy, and then some\.\nThe bell is swinging\.\nRound\.\n.*\nDancing\.\nIt hums\.\nYard/,
    );
  });
});

describe("a patrol", () => {
  const street = (dog = "Patrol: C,B,A,B", names = undefined) =>
    catsIn(
      zork({
        Items: [
          "bone|1",
          "musk|1|Power: scent",
          "boots|1|Power: leap",
          "horn|1|blow[Call(dog,E)]:Toot.",
          "coin|1",
        ],
        Rooms: [
          "Wall|isSafe=true|Contents: bone,musk,boots,horn|High.",
          "A|Hide: bush = In you go.|Leafy.",
          ...["B", "C", "D", "E"].map((name) => `${name}|Contents: coin|Bare.`),
          "Roof|Far.",
        ],
        Exits: [
          "Wall|d|A",
          "A|u|Wall",
          "Wall|n|Roof|isLeap=true",
          ...["AB", "BC", "CD", "DE"].flatMap((pair) => twoWay(...pair)),
        ],
        Characters: [`Chaser|dog|Toothy.|Lure: bone|Damage: 9|${dog}`],
      }),
      names,
    );
  const guarded = (names) => street("Current room: B", names);

  it("is heard before it is seen, and stops a line of commands when it sees the cat", () => {
    const cat = street();
    expect(cat.type("d")).toMatch(/You hear the dog to the east, and coming this way\.$/);
    expect(cat.type("z. z")).toMatch(
      /The dog arrives from the east\.\nThe dog has seen you!.*\nThe rest of that will have to wait\.$/,
    );
    expect(cat.view).toMatchObject({ chasedBy: "dog", damage: 0 });
  });

  it("passes a cat that is hidden, and cannot get at one that hides from it", () => {
    const [early, late] = [street(), street()];
    expect(early.type("d. hide. z")).toMatch(/arrives from the east\.\n.*\nThe dog goes east/);
    late.type("d. z");
    late.type("hide in the bush. z. z");
    expect([early.view.damage, late.view.damage, late.view.chasedBy, late.view.hidden]).toEqual([
      0,
      0,
      undefined,
      true,
    ]);
  });

  it("catches a cat that stays or runs too far, and not one that climbs", () => {
    const after = (...lines) => {
      const cat = guarded();
      for (const line of ["d. e", ...lines]) cat.type(line);
      return [cat.view.room, cat.view.damage];
    };
    expect([after("z"), after("e", "e"), after("e", "e", "e"), after("w", "u", "z")]).toEqual([
      ["A", 9],
      ["D", 0],
      ["D", 9],
      ["Wall", 0],
    ]);
  });

  it("leaves no time to take anything", () => {
    const cat = guarded();
    cat.type("d. e");
    expect([cat.type("take coin"), cat.type("sleep")]).toEqual([
      expect.stringMatching(/^Not with the dog/),
      expect.stringMatching(/^Not with the dog/),
    ]);
  });

  it.each([
    ["a lure left next door", "take bone. d. drop bone. e"],
    ["a lure thrown to it", "take bone. d. throw bone east. e"],
    ["a hidden scent", "take musk. d. e"],
    ["a call", "blow horn. d. e"],
  ])("is got past with %s", (_way, line) => {
    const cat = guarded();
    cat.type(`${line}. take coin`);
    expect(cat.view).toMatchObject({ damage: 0, inventory: expect.arrayContaining(["coin"]) });
  });

  it("notices a cat again once its scent has worn off", () => {
    const cat = catsIn(
      den(["musk|1|fuel=3|Power: scent"], { Characters: ["Chaser|dog|Big.|Current room: Yard"] }),
    );
    expect(cat.type("take musk. e").match(/finds no cat/g)).toHaveLength(1);
    expect(cat.type("z")).toMatch(/The musk has worn off\.\nThe dog has seen you/);
  });

  it("has eyes for one cat at a time, and never hurts one that does nothing", () => {
    const cats = guarded(["Pip", "Mo"]);
    cats.typeAs(0, "d. e");
    cats.typeAs(1, "d. e. take coin. z. z. z. z");
    expect([cats.meters(0)[2], cats.meters(1)[2], cats.viewFor(1).inventory]).toEqual([
      0,
      0,
      ["coin"],
    ]);
  });

  it("is told to the Workshop's map, with the cover", () => {
    const source = den([], {
      Rooms: ["Den|Hide: rug = Under.|Snug.", "Yard|Bare."],
      Characters: ["Chaser|dog|Big.|Current room: Yard"],
    });
    expect(wholeMap(worldOf(source), 9)).toMatchObject([{ cover: true }, { patrols: ["dog"] }]);
  });

  it("has no part in a leap, which needs the power", () => {
    const cat = street();
    expect([cat.type("n"), cat.type("take boots. n")]).toEqual([
      expect.stringMatching(/locked/),
      expect.stringMatching(/Roof/),
    ]);
  });
});

describe("the checker", () => {
  it.each([
    [
      { Characters: [`${OWL}|Patrol: Den,Moon,Yard`] },
      'Patrol: Den,Moon,Yard -> There is no room called "Moon"',
    ],
    [
      { Exits: ["Den|e|Yard"], Characters: [`${OWL}|Patrol: Den,Yard`] },
      'Patrol: Den,Yard -> No exit leads from "Yard" to "Den"',
    ],
    [{ Items: ["orb|1|Topic: x = Hm."] }, "Topic: x = Hm. -> This topic is for nobody"],
    [
      { Rooms: ["Den|Topic: x = Hm.|Snug.", "Yard|Bare."] },
      "Topic: x = Hm. -> This topic is for nobody",
    ],
    [
      { Characters: ["Creature|owl|Round.|Topic: x = Hm."] },
      "Topic: x = Hm. -> This topic is for nobody",
    ],
    [
      { Characters: [`${OWL}|[if rang] Idle: Hm.`] },
      '[if rang] Idle: Hm. -> The condition "rang" can never hold',
    ],
    [{ Characters: [`${OWL}|[if gone owl] Idle: Hm.`] }, 'The condition "gone owl" can never hold'],
    [
      { Characters: [`${OWL}|[if in Den, in Yard] Idle: Hm.`] },
      "can never hold: it contradicts itself",
    ],
    [
      { Characters: [`${OWL}|Appears: carrying moon`] },
      'Appears: carrying moon -> The condition "carrying moon" can never hold',
    ],
    [
      {
        Items: ["orb|1|[if lit] rub[Mark(lit)]:Hm."],
        Rooms: ["Den|Contents: orb|Snug.", "Yard|Bare."],
      },
      'The condition "lit" can never hold',
    ],
    [{ Items: ["orb|1|rub[Call(owl)]:Hm."], Characters: [OWL] }, "has no patrol"],
  ])("warns of %j on its line", (parts, warning) => {
    expect(warningsOf(den([], parts))).toContainEqual(expect.stringContaining(warning));
  });

  it("proves a win impossible if its condition is, and finds one by way of a topic", () => {
    const statusOf = (line) =>
      solve(worldOf(den(["orb|1|[if told] lick[Win]:Mm."], { Characters: [`${OWL}|${line}`] })))
        .status;
    expect([statusOf("Topic: orb = No."), statusOf("Topic: orb[Mark(told)] = Lick it.")]).toEqual([
      "unwinnable",
      "winnable",
    ]);
  });

  it("passes and wins the manual's example, which ends with the morning after", () => {
    const [, source] = /```text\n([^`]*)```/.exec(readFileSync("docs/living-worlds.md", "utf8"));
    const cat = catsIn(source);
    expect(warningsOf(source)).toEqual([]);
    expect(cat.type(solve(worldOf(source)).commands.join(". "))).toMatch(
      /The morning after\nThe whole lane was woken at three\.\nMischief done: 1 of 1\.$/,
    );
  });
});
