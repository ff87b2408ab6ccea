import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { playMove, startMatch } from "../../../shared/engine/match.ts";
import { adventureIn } from "../../../shared/games/adventure/game.ts";
import { GRAMMAR_WORDS } from "../../../shared/games/adventure/language/patterns.ts";
import { judge, KITCHEN } from "./kitchen.ts";
import { catsIn, den, worldOf } from "./worlds.ts";

const DOG = { Characters: ["QuestGiver|old dog|Sad.|Current room: Den|LookingFor: bone"] };
const start = () => catsIn(den(["catFaceKey|1", "bone|1", "ball of yarn|1"], DOG));
const twoKeys = () => catsIn(den(["brassKey|1", "silverKey|1"]));

describe("the parser", () => {
  it.each([
    "e",
    "east",
    "go east",
    "walk to the east",
    "  EAST!! ",
    "go to the yard",
    "please head east now",
  ])("goes on %j", (line) => expect(start().type(line)).toMatch(/^Yard/));

  it.each([
    ...["get key", "grab the key", "pick up the key", "pick the key up", "x key. pick it up"],
    ...[
      "take cat face key",
      "take catFaceKey",
      "take face",
      "take cat key",
      "TAKE   Key?",
      "take catf",
    ],
  ])("takes the cat face key on %j", (line) => {
    expect(start().type(line)).toContain("You take the cat face key.");
  });

  it.each([
    ["take all", ["cat face key", "bone", "ball of yarn"]],
    ["take all. drop all but the key", ["cat face key"]],
    ["take everything except key and yarn", ["bone"]],
    ["take key and bone", ["cat face key", "bone"]],
    ["take key, bone, and ball of yarn", ["cat face key", "bone", "ball of yarn"]],
    ["e. w. take key", ["cat face key"]],
    ["take key then go east", ["cat face key"]],
    ["take key and drop it and take bone", ["bone"]],
    ["north. take key", []],
    ["take bone. give dog the bone", []],
    ["take bone. give bone to dog", []],
  ])("carries the right things after %j", (line, inventory) => {
    const cat = start();
    cat.type(line);
    expect(cat.view.inventory).toEqual(inventory);
  });

  it.each([
    ["x dog", "Sad."],
    ["look at the dog", "Sad."],
    ["l", "A snug den."],
    ["i", "You are carrying nothing."],
    ["x den", "A snug den."],
    ["take moon", 'You see no "moon" here.'],
    ["frobnicate key", 'I don\'t know how to "frobnicate"'],
    ["e. go back", "Den"],
    ["leave the den", "Yard"],
    ["e. go to the dog", "Den"],
  ])("answers %j", (line, answer) => expect(start().type(line)).toContain(answer));

  it.each(["silver", "the silver one", "silver key", "2", "second"])(
    "asks which, and understands %j",
    (answer) => {
      const cat = twoKeys();
      expect(cat.type("take key")).toBe("Which do you mean, the brass key or the silver key?");
      expect(cat.type(answer)).toBe("You take the silver key.");
    },
  );

  it("lets a question be answered with both, by a choice, or not at all", () => {
    const [both, tapped, ignored] = [twoKeys(), twoKeys(), twoKeys()];
    for (const cat of [both, tapped, ignored]) cat.type("take key");
    both.type("both");
    tapped.play("brass key");
    ignored.type("e");
    expect([both.view.inventory.length, tapped.view.inventory, ignored.view.room]).toEqual([
      2,
      ["brass key"],
      "Yard",
    ]);
  });

  it("asks for a missing noun, and suggests a word for a typo", () => {
    const cat = start();
    expect(cat.type("take")).toBe("What do you want to take?");
    expect(cat.type("bone")).toBe("You take the bone.");
    expect(cat.type("dorp bone")).toBe('I don\'t know the word "dorp". Did you mean "drop bone"?');
    expect(cat.type("yes")).toBe("You drop the bone.");
    expect(cat.type("take yran")).toContain('Did you mean "take yarn"?');
  });

  it("finds a world's own verbs by their words, their meaning, or written as one word", () => {
    const cat = catsIn(den(["rug|1|look under:Dust.|stompon:Thud.|makeTea:Hot.|pee on:No."]));
    const lines = ["look under rug", "search rug", "stomp on the rug", "make tea", "pee rug"];
    expect(lines.map((line) => cat.type(line))).toEqual(["Dust.", "Dust.", "Thud.", "Hot.", "No."]);
  });

  it("never guesses its way into a harmful verb", () => {
    expect(catsIn(den(["bomb|1|break[Die]:Boom."])).type("knock bomb")).not.toContain("Boom");
  });

  it("does at most 30 commands from one line", () => {
    const cat = start();
    expect(cat.type("z.".repeat(40))).toContain("The rest were not done");
    expect(cat.state.scene.moves).toBe(30);
  });

  it("deals with at least 95% of a first-time player's commands", () => {
    const rows = readFileSync(new URL("first-commands.tsv", import.meta.url), "utf8")
      .trim()
      .split("\n")
      .slice(1);
    const missed = rows.filter((row) => !judge(...row.split("\t")));
    expect(rows).toHaveLength(200);
    expect(missed.length, missed.join("\n")).toBeLessThanOrEqual(10);
  });

  it("answers any line at all, and never throws", () => {
    const nouns =
      "key brass dog rat bone it all but and then . , door torch __proto__ constructor 1 n".split(
        " ",
      );
    const word = fc.oneof(
      fc.constantFrom(...GRAMMAR_WORDS),
      fc.constantFrom(...nouns),
      fc.constantFrom(...nouns),
    );
    const line = fc.oneof(
      fc.array(word, { maxLength: 7 }).map((words) => words.join(" ")),
      fc.string({ unit: "binary" }),
    );
    const game = adventureIn(worldOf(KITCHEN));

    const answers = (lines) => {
      let { match } = startMatch(game, "fuzz", { seats: [{ name: "Pip" }], options: {} });
      for (const text of lines) {
        if (game.result(match.state)) return;
        const step = playMove(game, match, { seat: 0, choice: "command", text });
        expect(step.told.length, text).toBeGreaterThan(1);
        for (const { event } of step.told.slice(1))
          expect(event.text).not.toMatch(/undefined|\[object|NaN/);
        match = step.match;
      }
    };
    fc.assert(fc.property(fc.array(line, { minLength: 10, maxLength: 10 }), answers), {
      seed: 5,
      numRuns: 400,
    });
  });
});
