import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { builtInSource } from "../../../server/games/adventure/worlds/built-in.ts";
import { decodeText } from "../../../server/platform/decode-text.ts";
import { playMove, startMatch } from "../../../shared/engine/match.ts";
import { adventureIn } from "../../../shared/games/adventure/game.ts";
import { mightBeWon } from "../../../shared/games/adventure/solver/proof.ts";
import { solve } from "../../../shared/games/adventure/solver/solve.ts";
import { loadWorld } from "../../../shared/games/adventure/world/load.ts";
import { catsIn, den, twoWay, warningsOf, worldOf, zork } from "./worlds.ts";

const withoutLines = (world) => JSON.stringify(world, (key, value) => (key === "line" ? 0 : value));

describe("files as people save them", () => {
  const clean = den(["café|A “nice” café.|2|poke[Score(1)]:It’s hot.|And wet."]);
  const windows = { "“": 0x93, "”": 0x94, "’": 0x92 };

  it.each([
    ["a BOM", Buffer.from(`\ufeff${clean}`)],
    ["CRLF", Buffer.from(clean.replaceAll("\n", "\r\n"))],
    ["CR", Buffer.from(clean.replaceAll("\n", "\r"))],
    ["UTF-16 LE", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(`\ufeff${clean}`, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(Array.from(clean, (sign) => windows[sign] ?? sign.charCodeAt(0)))],
    ["blank lines", Buffer.from(`\n${clean.replaceAll("\n", "\n\n")}`)],
    ["spaces and tabs", Buffer.from(clean.replaceAll("\n", " \t\n  "))],
    ["long separators", Buffer.from(clean.replaceAll("---", "-----").replaceAll("===", "===="))],
    ["no last separators", Buffer.from(clean.replace(/\n---\n===$/, ""))],
    ["no === between sections", Buffer.from(clean.replaceAll("---\n===", "---"))],
    [
      "odd letter case",
      Buffer.from(
        clean
          .replace("Rooms:", "ROOMS:")
          .replace("Contents: café", "contents:CAFÉ")
          .replace("Score", "score"),
      ),
    ],
  ])("loads one with %s as the clean one", async (_name, bytes) => {
    const loaded = loadWorld(await decodeText(bytes));
    expect(loaded.warnings).toEqual([]);
    expect(withoutLines(loaded.world)).toBe(withoutLines(worldOf(clean)));
  });
});

describe("the family's dialects", () => {
  it("takes sections in any order, an introduction, and a version line or none", () => {
    const body = "===\nExits:\nA\nn\nB\n---\n===\nRooms:\nA\nOne.\n---\nB\nTwo.";
    expect(worldOf(`T\nZork II\nHello\nthere.\n${body}`)).toMatchObject({
      title: "T",
      intro: "Hello there.",
    });
    expect(catsIn(`T\n${body}`).type("n")).toContain("Two.");
  });

  it("reads aliases, messages of several lines with colons in them, and brackets after the colon", () => {
    const cat = catsIn(
      den([
        "GoldCup,cup,grail|3|examine:It says|The owner writes: mine.|eat:[Wound( 2 ), Disappear()]:Hard.",
      ]),
    );
    expect(cat.type("x grail")).toBe("It says The owner writes: mine.");
    cat.type("eat gold cup");
    expect(cat.view).toMatchObject({ damage: 2, things: [] });
  });

  it("loads the items of a section that a team named itself, and a direction of its own", () => {
    const Rooms = ["Den|Contents: bow|Snug.", "Moon|Grey."];
    const cat = catsIn(zork({ Weapons: ["1", "bow|Weight:4"], Rooms, Exits: ["Den|portal|Moon"] }));
    expect(cat.type("take bow. portal")).toMatch(/You take the bow\.\nMoon/);
    expect(cat.view.weight).toBe(4);
  });

  it.each([
    [
      { Exits: [...twoWay("Den", "Yard"), "Den|n|Attic"] },
      'Attic -> There is no room called "Attic", so this exit was skipped.',
    ],
    [{ Exits: ["Den|e|Yard", "Den|east|Den"] }, 'Den -> "Den" already leads east'],
    [{ Exits: ["Den|e|Yard", "Den|n"] }, "Den -> An exit needs three lines"],
    [
      { Exits: ["Den|e|Yard|isLocked"] },
      'Den -> The way east from "Den" is locked, and nothing opens it.',
    ],
    [{ Exits: [] }, 'Yard -> No way leads to "Yard".'],
    [{ Items: ["orb|1", "orb|2"] }, 'orb -> "orb" is also on line 5. This later one counts.'],
    [{ Items: ["orb"] }, 'orb -> "orb" has no weight, so it weighs 1.'],
    [
      { Items: ["orb|1|rub[Explode]:Hm."] },
      'rub[Explode]:Hm. -> There is no event called "explode"',
    ],
    [
      { Items: ["orb|1|rub[Health(2)]:Hm."] },
      'rub[Health(2)]:Hm. -> The event "Health" was taken to mean "heal".',
    ],
    [{ Items: ["orb|1|rub[Score(lots)]:Hm."] }, 'rub[Score(lots)]:Hm. -> "score" needs a number'],
    [
      { Items: ["orb|1|rub[Transform(egg)]:Hm."] },
      'rub[Transform(egg)]:Hm. -> There is no item called "egg"',
    ],
    [
      { Items: ["egg|1|rub[Transform(hen)]:A.", "hen|1|rub[Transform(egg)]:B."] },
      "rub[Transform(egg)]:B. -> This Transform closes a loop",
    ],
    [
      { Rooms: ["Den|Contents: moon|Snug.", "Yard|Bare."] },
      'Contents: moon -> There is no item called "moon"',
    ],
    [
      { Rooms: ["Den|Music: loud|Snug.", "Yard|Bare."] },
      'Music: loud -> "Music: loud" means nothing in a room',
    ],
    [{ Weather: ["rain|5"] }, 'Weather: -> "Weather:" is not a section that can be played'],
    [
      { Characters: ["Vendor|Al|Tall.|Current room: Den"] },
      'Vendor -> "Vendor" is no kind of character',
    ],
  ])("loads %j, and warns on the right line", (parts, warning) => {
    expect(warningsOf(den([], parts))).toEqual([expect.stringContaining(warning)]);
  });

  it.each([
    ["an empty file", " \n", 1, "The file is empty."],
    ["a binary file", "PK\n\0\u0003", 2, "binary"],
    ["a world with no rooms", zork({ Items: ["orb|1"], Rooms: [] }), 9, "no room to start in"],
    ["a world over 1 MiB", `T\n${"x".repeat(1024 * 1024)}`, 2, "1 MiB"],
  ])("refuses %s, with its line", (_name, source, line, cause) => {
    expect(loadWorld(source)).toEqual({
      problems: [{ line, message: expect.stringContaining(cause) }],
    });
  });

  it("never throws on a mangled world, in loading or in play", () => {
    const lines = builtInSource("cat").split("\n");
    const index = fc.nat(lines.length - 1);
    const junk = fc.oneof(
      fc.constantFrom("", "---", "===", "Rooms:", "__proto__", ",", "x[:", "-1"),
      index.map((at) => lines[at]),
      fc.string(),
    );

    const survives = (changes) => {
      const mangled = [...lines];
      for (const [at, text] of changes) mangled[at] = text;
      const { world } = loadWorld(mangled.join("\n"));
      if (!world) return;

      mightBeWon(world);
      const game = adventureIn(world);
      let { match } = startMatch(game, "fuzz", { seats: [{ name: "Pip" }], options: {} });
      for (const [at] of changes.slice(0, 20)) {
        const offered = game.choices(match.state, 0).slice(1);
        if (offered.length === 0) return;
        ({ match } = playMove(game, match, { seat: 0, choice: offered[at % offered.length].id }));
        expect(game.view(match.state, 0).room).toBeTypeOf("string");
      }
    };
    fc.assert(
      fc.property(fc.array(fc.tuple(index, junk), { maxLength: 300, size: "max" }), survives),
      { seed: 5, numRuns: 80 },
    );
  });
});

describe("the solver", () => {
  const prize = (Items, lock, more = {}) =>
    worldOf(
      zork({
        Items: [...Items, "cup|1|take[Win]:Yours."],
        Rooms: [
          `Den|Contents: ${Items.slice(0, 1).map((item) => item.split("|")[0])}|Snug.`,
          "Vault|Contents: cup|Cold.",
        ],
        Exits: [`Den|e|Vault|${lock}`],
        ...more,
      }),
    );

  it("finds the commands that win", () => {
    const world = prize(["mat|9|take:No.|lift[Transform(key)]:A key.", "key|1"], "key:key");
    expect(solve(world)).toEqual({
      status: "winnable",
      commands: ["lift mat", "take key", "unlock east door", "go east", "take cup"],
    });
  });

  it("proves a world unwinnable when it has no Win, or the key is nowhere", () => {
    expect(solve(worldOf(den(["orb|1"])))).toEqual({ status: "unwinnable" });
    expect(solve(prize(["sock|1", "key|1"], "key:key"))).toEqual({ status: "unwinnable" });
  });

  it("says unknown when only luck could win, or when it finds nothing and has no proof", () => {
    const Characters = ["Creature|rat|Fat.|Current room: Den|Health: 1|Reward: key"];
    expect(solve(prize(["sock|1", "key|1"], "key:key", { Characters }))).toEqual({
      status: "unknown",
    });
    expect(solve(prize(["key|1|take[Die]:Zap."], "key:key"))).toEqual({ status: "unknown" });
  });

  it("ends on a loop of Transforms that multiplies", () => {
    const world = prize(
      ["egg|1|rub[Transform(egg),Transform(egg),Transform(key)]:Hm.", "key|1|take[Die]:Zap."],
      "key:key",
    );
    expect(["winnable", "unknown"]).toContain(solve(world).status);
  });
});
