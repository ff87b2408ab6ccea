import fc from "fast-check";
import { expect, it } from "vitest";
import { STARTERS } from "../../../client/browser/games/expedition/workshop/starters.ts";
import { shippedRooms } from "../../../server/games/expedition/rooms/shipped.ts";
import { checkRoom } from "../../../shared/games/expedition/language/checker.ts";
import { readOutline, writeOutline } from "../../../shared/games/expedition/language/outline.ts";
import { idFor, renameChoice } from "../../../shared/games/expedition/language/rename-choice.ts";
import { roomWith } from "./rooms.ts";

function meaningOf(xml) {
  const { room, problems } = checkRoom(xml);
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  return {
    ...room,
    resolutions: room.resolutions.map((resolution) => ({ ...resolution, line: 0 })),
  };
}

const commentsOf = (xml) => Array.from(xml.matchAll(/<!--([^]*?)-->/g), ([, text]) => text.trim());

function expectToSurvive(xml) {
  const written = writeOutline(readOutline(xml));
  expect(meaningOf(written)).toEqual(meaningOf(xml));
  expect(commentsOf(written)).toEqual(commentsOf(xml));
  expect(writeOutline(readOutline(written))).toBe(written);
}

it("takes every shipped room to the form and back, with its meaning and comments", () => {
  for (const { xml } of shippedRooms()) expectToSurvive(xml);
});

it("does the same for generated rooms", () => {
  const words = fc
    .array(
      fc.constantFrom(
        "troll",
        "&amp;",
        "&lt;b&gt;",
        "&quot;",
        "it's",
        "“é”",
        "🎲",
        "\n\t",
        "&#10;",
        "]]&gt;",
      ),
      { maxLength: 4 },
    )
    .map((list) => `x ${list.join(" ")}`);
  const comment = fc.oneof(
    fc.constant(""),
    words.map((text) => `<!--${text} <if/> -->`),
  );
  const noted = (element) => fc.tuple(comment, element, comment).map((parts) => parts.join(""));
  const some = (element, minLength = 0) =>
    fc.array(noted(element), { minLength, maxLength: 3 }).map((list) => list.join("\r\n"));

  const condition = fc
    .constantFrom(
      'chose="a, B" atMost="2"',
      "first='a' not='true'",
      'chose="a" before="c"',
      'who="not:b" trait="wisdom" exactly="9" every="true"',
      'quirk="Odd &amp; Damp"',
    )
    .map((test) => `<if ${test}/>`);
  const text = fc
    .tuple(words, comment, words)
    .map(([one, note, two]) => `<text>${one} {a|is|are}${note}<![CDATA[ <&> ]]>${two}</text>`);
  const effect = fc.constantFrom(
    '<change who="last:a" stat="gold" by="+2" per="b" split="true"/>',
    '<award who="party" quirk="Damp"></award>',
    '<roll who="c" trait="strength" dc="9"/>',
  );
  const resolution = fc
    .tuple(some(condition), some(text, 1), some(effect))
    .map((parts) => `<resolution>${parts.join("")}</resolution>`);
  const rooms = noted(
    fc
      .tuple(some(resolution), words)
      .map(([body, label]) => roomWith(body, `<choice label="${label}" id="d"/>`)),
  );

  fc.assert(fc.property(rooms, expectToSurvive), { seed: 11, numRuns: 200 });
});

it("keeps what is wrong with a room, and has no form for what is not XML", () => {
  expect(writeOutline(readOutline('<room colour="red">loose<chioce/></room>'))).toBe(
    '<room colour="red">\n  loose\n  <chioce/>\n</room>\n',
  );
  expect(readOutline("<room>")).toBeUndefined();
});

it("follows a renamed choice through conditions, people and texts, and nowhere else", () => {
  const before =
    '<resolution><if chose="a b"/><text>a {a} {first:a|a|as}</text><award who="not:a" quirk="a"/></resolution>';
  const file = readOutline(roomWith(before));
  const [room] = file.children;
  renameChoice(room, room.children[1], idFor("First, run!", room));

  expect(writeOutline(file)).toMatch(
    /id="first2"[^]*chose="first2 b"[^]*>a \{first2\} \{first:first2\|a\|as\}<[^]*who="not:first2" quirk="a"/,
  );
});

it.each(Object.keys(STARTERS))("has a starter, %s, with no problem", (name) => {
  expect(checkRoom(STARTERS[name].xml).problems).toEqual([]);
});
