import { expect, it } from "vitest";
import { plainSheet } from "../../client/common/plain-sheet.ts";
import { plainSheetLines } from "../../client/terminal/plain-sheet.ts";

const printed = (view) =>
  plainSheetLines(view).map((line) =>
    line.map((span) => (typeof span === "string" ? span : span[0])).join(""),
  );

it("makes labels from keys, says yes and no, and leaves out what is null", () => {
  expect(
    printed({ votesLeft: 2, maxHP: 1 / 3, is_awake: false, pick: null, clues: [], bag: {} }),
  ).toEqual([
    "  Votes left: 2",
    "  Max HP: 0.33",
    "  Is awake: no",
    "  Clues: none",
    "  Bag: none",
  ]);
});

it("draws lists, groups, and a table for a list of objects", () => {
  const thieves = [
    { name: "Pip", out: true, secret: null },
    { name: "Bartholomew", loot: ["cup", "gem"] },
  ];
  expect(printed({ doors: ["red", null, "blue"], cave: { dragon: "asleep" }, thieves })).toEqual([
    "  Doors:",
    "    - red",
    "    - blue",
    "  Cave:",
    "    Dragon: asleep",
    "  Thieves:",
    "    Name         Out  Loot",
    "    Pip          yes",
    "    Bartholomew       cup, gem",
  ]);
});

it("stays short however long, wide or deep the view is", () => {
  const wide = Object.fromEntries(
    Array.from({ length: 50 }, (_key, index) => [`k${index}`, index]),
  );
  const deep = Array.from({ length: 50 }).reduce((inner) => ({ inner }), 1);
  const { entries, more } = plainSheet({
    long: "x".repeat(9000),
    rows: Array(100).fill(wide),
    ...wide,
  });

  expect([entries.length, more]).toEqual([20, 32]);
  expect(entries[0].text).toBe(`${"x".repeat(199)}…`);
  expect([entries[1].rows.length, entries[1].columns.length, entries[1].more]).toEqual([12, 5, 88]);
  expect(printed(deep)).toEqual(["  Inner:", "    Inner:", "      Inner: Inner: Inner: …"]);
});
