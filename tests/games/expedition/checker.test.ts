import fc from "fast-check";
import { expect, it } from "vitest";
import { checkRoom, slugOf } from "../../../shared/games/expedition/language/checker.ts";
import { atRandom, rehearse } from "../../../shared/games/expedition/bots/rehearsal.ts";
import { ENDING, roomWith } from "./rooms.ts";

const GOOD = `<room title="The Well" tags="Water,  deep">
  <intro>A well.</intro>
  <choice id="climb" label="Climb"><if trait="strength" atLeast="12"/></choice>
  <choice id="shout" label="Shout"/>
  <resolution outcome="success">
    <if chose="climb shout" atLeast="2"/>
    <roll who="climb" trait="strength" dc="10"/>
    <text>{climb} {climb|is|are} up &amp; out.</text>
    <change who="climb" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="failure"><text>Echo.</text></resolution>
</room>`;

const report = (xml, ids = undefined) =>
  checkRoom(xml, ids).problems.map(
    ({ line, column, severity, message }) => `${line}:${column} ${severity} ${message}`,
  );

it("finds nothing wrong with a good room", () => {
  expect(checkRoom(GOOD)).toMatchObject({
    problems: [],
    room: { title: "The Well", tags: ["water", "deep"] },
  });
});

it("reports every problem at once, each at its line and column", () => {
  const xml = GOOD.replace('who="climb" trait', 'who="clmb" trait')
    .replace('by="2"', 'by="99"')
    .replace("label=", "lable=");
  expect(report(xml)).toEqual([
    '3:3 error <choice> needs label="…". The words on its button.',
    "3:22 error <choice> has no attribute called 'lable': did you mean 'label'?",
    "7:11 error No choice is called 'clmb': did you mean 'climb'?",
    "9:37 error by is '99', which is out of bounds: keep it from -50 to 50.",
  ]);
  expect(checkRoom(xml).room).toBeUndefined();
});

it.each([
  ["</text>\n    <change", "\n    <change", /^10:3 error <text>, from line 8, is not closed/],
  ["</intro>", "</intro>&", /^2:25 error .*write &amp;/],
  ["A well.", "🎲🎲 &nbsp;", /^2:15 error .*write &amp;/],
  ["&amp;", "&", /^8:\d+ error .*write &amp;/],
  ['id="shout"', "id=“shout”", /^4:\d+ error .*straight quotes/],
  ["<room", '<!DOCTYPE room [<!ENTITY a "b">]>\n<room', /^1:1 error .*DOCTYPE/],
  ["<intro>A well.</intro>", "<intor>A well.</intor>", /^2:3 error .*did you mean 'intro'/],
  ["<intro>A well.</intro>", "", /^1:1 error <room> has no <intro>/],
  ["A well.", "{climb} looks.", /^2:10 error Nobody has picked yet/],
  ["{climb} ", "{clim} ", /^8:11 error No choice is called 'clim'/],
  ["{climb} ", "{climb ", /^8:\d+ error A brace is out of place/],
  ["{climb} ", "{found} ", /^8:11 error Nobody is 'found'/],
  [
    'label="Shout"/>',
    'label="Shout"><if quirk="Loud"/></choice>',
    /^3:3 error No choice is open to everyone/,
  ],
  [' outcome="failure"', "", /^11:3 error The last resolution must always end/],
  [
    "<text>Echo",
    '<if chose="shout"/><text>Echo',
    /^11:3 error The last resolution must always end/,
  ],
  ['id="shout"', 'id="Climb"', /^4:11 error Another choice is already called 'climb'/],
  ['id="shout"', 'id="party"', /^4:11 error 'party' already means/],
  ['stat="gold"', 'stat="helth"', /^9:25 error .*did you mean 'health'/],
  ['stat="gold" by="2"', 'trait="wisdom" by="4"', /^9:\d+ error .*from -3 to 3/],
  ['dc="10"', 'dc="hard"', /^7:\d+ error dc must be a whole number/],
  [' atLeast="12"', "", /^3:\d+ error Say what to compare/],
  ['trait="strength" atLeast="12"', 'chose="shout"', /^3:\d+ error .*before anyone picks/],
  ['atLeast="2"', 'first="climb"', /^6:\d+ error 'first' does not go with 'chose'/],
  ['chose="climb shout" atLeast="2"', 'told="later"', /^6:9 error No earlier resolution/],
  ["<text>Echo.</text>", "Echo.", /^11:\d+ error .*Put it in <text>/],
  ['tags="', 'constructor="x" tags="', /^1:\d+ error .*no attribute called 'constructor'/],
])("refuses %j written as %j", (good, bad, problem) => {
  expect(report(GOOD.replace(good, bad))).toContainEqual(expect.stringMatching(problem));
});

it.each([
  ["", /empty/],
  ["<dungeon/>", /must begin with <room>/],
  ["<a>".repeat(20_000), /nested far too deeply/],
  [GOOD.replace("<intro>", `<!--${"é".repeat(40_000)}--><intro>`), /64 KiB/],
])("refuses file %# at once", (xml, cause) => {
  expect(report(xml)).toEqual([expect.stringMatching(cause)]);
});

it("warns, and still gives the room", () => {
  const xml = roomWith(`<resolution outcome="success"><if chose="a"/><text>One.</text></resolution>
<resolution><if first="a"/><text>Shadowed.</text></resolution>
<resolution><if chose="b" atLeast="5"/><text>Too many.</text></resolution>`).replace(
    "tags",
    'next="the-wel" tags',
  );

  expect(report(xml, ["the-well"])).toEqual([
    "1:20 warning No room is called 'the-wel': did you mean 'the-well'?",
    "2:53 warning Picking 'c' changes nothing: no resolution mentions it.",
    expect.stringMatching(/^4:1 warning This resolution is never reached/),
    expect.stringMatching(/^5:1 warning This resolution is never reached/),
  ]);
  expect(checkRoom(xml).room).toBeDefined();
  expect(report(roomWith(ENDING)).at(-1)).toMatch(/^4:1 warning .*never reached/);
});

it.each([
  ["a BOM and CRLF", `\ufeff${GOOD.replaceAll("\n", "\r\n")}`],
  ["a declaration", `<?xml version="1.0" encoding="UTF-8"?>${GOOD}`],
  ["a declaration after a space", ` <?xml version="1.0"?>${GOOD}`],
  ["comments and CDATA", GOOD.replace("A well.", "<!-- <b> -->A <![CDATA[well.]]>")],
  ["tabs and single quotes", GOOD.replace(/^ +/gm, "\t").replaceAll('"', "'")],
  [
    "a pointer to the XSD",
    GOOD.replace("<room", '<room xmlns:xsi="x" xsi:noNamespaceSchemaLocation="room.xsd"'),
  ],
])("reads the same room with %s", (_name, xml) => {
  expect(checkRoom(xml)).toEqual(checkRoom(GOOD));
});

it("never throws on a damaged room, and whatever it passes can be played", () => {
  const words = GOOD.split(/(?<=[ "<>])/);
  const edits = fc.array(fc.tuple(fc.nat(words.length - 1), fc.constantFrom("", ...words)), {
    minLength: 1,
    maxLength: 2,
  });
  let played = 0;

  const checked = fc.property(edits, (swaps) => {
    const damaged = swaps.reduce((all, [index, word]) => all.with(index, word), words).join("");
    const { room, problems } = checkRoom(damaged);
    expect(room === undefined).toBe(problems.some(({ severity }) => severity === "error"));
    if (room) played += Number(rehearse(room, atRandom, 5).harm >= 0);
  });
  fc.assert(checked, { seed: 7, numRuns: 3000 });
  expect(played).toBeGreaterThan(50);
});

it("makes an id from a title", () => {
  expect(["The Witch's Café!", "骰子"].map(slugOf)).toEqual(["the-witchs-cafe", "room"]);
});
