import { expect, it } from "vitest";
import { piecesOf, readingTime, readPace } from "../../client/common/pace.ts";

it.each([
  ["character", "Hi 👩‍🚀", ["H", "i", " ", "👩‍🚀"]],
  ["word", "A  dart\nflies.", ["A  ", "dart\n", "flies."]],
  ["sentence", "“Run!” he says. You do.", ["“Run!” ", "he says. ", "You do."]],
  ["instant", "All. At once.", ["All. At once."]],
])("cuts a passage by %s", (mode, text, pieces) => {
  expect(piecesOf(text, mode)).toEqual(pieces);
});

it("waits less at a higher speed, and not at all for instant text", () => {
  expect([1, 3, 5].map((speed) => readingTime("dart ", { mode: "word", speed }))).toEqual([
    275, 90, 25,
  ]);
  expect(readingTime("dart ", { mode: "instant", speed: 1 })).toBe(0);
});

it.each([null, "word", { mode: "loud", speed: 99 }])("falls back from a remembered %j", (saved) => {
  expect(readPace(saved)).toEqual({ mode: "word", speed: 3 });
});
