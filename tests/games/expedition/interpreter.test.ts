import { describe, expect, it } from "vitest";
import { inRooms, roomWith } from "./rooms.ts";

const tells = (inside) => roomWith(`<resolution>${inside}</resolution>`);
const traits = (strength) => ({
  strength,
  dexterity: 10,
  constitution: 10,
  intelligence: 10,
  wisdom: 10,
  charisma: 10,
});

it("tells every resolution that holds, in order, until one has an outcome", () => {
  const room = roomWith(`<resolution><text>One.</text></resolution>
    <resolution outcome="failure"><if chose="c"/><text>Two.</text></resolution>
    <resolution outcome="success"><if chose="a"/><text>Three.</text></resolution>`);
  const game = inRooms(room).round("a a b b");
  expect(game.text).toContain("One.\nThree.\nThe room is won.");
  expect(game.view.rooms[0].outcome).toBe("success");
});

it.each([
  ['chose="a"', "a b b b", "b b b c"],
  ['chose="a" atLeast="2"', "a a b b", "a b b b"],
  ['chose="a" atMost="1"', "b b b b", "a a b b"],
  ['chose="a, b" exactly="3"', "a b b c", "a b b b"],
  ['chose="a" not="true"', "b b b b", "a b b b"],
  ['first="a"', "Dot:a Pip:b Mo:b Ash:b", "Dot:b Pip:a Mo:a Ash:a"],
  ['last="a"', "b b b a", "a a a b"],
  ['most="a"', "a a b c", "a a b b"],
  ['all="a b"', "a a b a", "a a a c"],
  ['chose="a" before="b"', "c a b a", "c b a a"],
  ['who="A" stat="gold" atLeast="9"', "b a b b", "a b a a"],
  ['who="a" stat="gold" atMost="5" every="true"', "a b a a", "a a b b"],
  ['who="a" quirk="lucky"', "b b a b", "a a b a"],
  ['who="not:a"', "a a a b", "a a a a"],
])("holds <if %s/> for %j and not for %j", (condition, yes, no) => {
  const told = (picks) =>
    inRooms(tells(`<if ${condition}/><text>Held.</text>`))
      .set("gold", [5, 9, 5, 5])
      .set("quirks", [[], [], ["Lucky"], []])
      .round(picks)
      .text.includes("Held.");
  expect([told(yes), told(no)]).toEqual([true, false]);
});

it.each([
  ["{a} {a|is|are}", "Dot and Pip are"],
  ["{b} {b|is|are}", "Mo is"],
  ["{party}", "Pip, Mo, Ash and Dot"],
  ["{others}", "Mo and Ash"],
  ["{first}, {last}, {first:a}, {last:a}, {not:a}", "Dot, Ash, Dot, Pip, Mo and Ash"],
  ["{weakest}, {healthiest}, {richest}, {poorest}", "Ash, Pip, Mo, Pip"],
  ["{ghosts} came, with {ghosts}", "Nobody came, with nobody"],
])("words %s as %j", (text, words) => {
  const game = inRooms(tells(`<if chose="a"/><text>${text}.</text>`))
    .set("health", [12, 12, 3, 12])
    .set("gold", [5, 9, 5, 5]);
  expect(game.round("Dot:a Mo:b Pip:a Ash:c").text).toContain(`\n${words}.\n`);
});

it("leaves a name as it was typed", () => {
  const game = inRooms(tells("<text>{a} waves.</text>")).set("name", [
    "nobody {b} $&",
    "Mo",
    "Ash",
    "Dot",
  ]);
  expect(game.round("a b b b").text).toContain("\nnobody {b} $& waves.");
});

describe("a roll", () => {
  const room =
    roomWith(`<resolution id="lifted"><roll who="a" trait="strength" dc="15"/><text>{roller} lifts.</text></resolution>
    <resolution><if told="lifted" not="true"/><text>It stays put.</text></resolution>`);
  const party = () => inRooms(room).set("traits", [traits(10), traits(16), traits(8), traits(18)]);

  it("is made by the ablest, with 2 for each who helps", () => {
    const game = party().round("a a a b", 8);
    expect(game.text).toContain(
      "Mo's Strength, with help: 8 + 7 = 15 against 15. Success.\nMo lifts.",
    );
    expect(game.text).not.toContain("stays put");
  });

  it("can fail, and fails unrolled when nobody tries", () => {
    expect(party().round("a b b b", 14).text).toContain("Failure.\nIt stays put.");
    expect(party().round("b b b b").rolls).toEqual([]);
  });
});

describe("a change", () => {
  it.each([
    ['who="a" stat="gold" by="-9"', "gold", [0, 0, 0, 5], "Pip loses 5 gold.\nMo loses 5 gold."],
    ['who="a" stat="gold" by="10" split="true"', "gold", [9, 9, 9, 5], "Ash gains 4 gold."],
    ['who="b" stat="gold" by="2" per="a"', "gold", [5, 5, 5, 11], "Dot gains 6 gold."],
    ['who="party" stat="health" by="5"', "health", [12, 12, 12, 12], "Mo gains 2 health."],
    ['who="last" stat="cowardice" by="1"', "cowardice", [0, 0, 0, 1], "Dot gains 1 cowardice."],
  ])("of <change %s/> is told as it really was", (change, field, values, text) => {
    const game = inRooms(tells(`<change ${change}/>`))
      .set("health", [12, 10, 12, 12])
      .round("a a a b");
    expect(game.all(field)).toEqual(values);
    expect(game.text).toContain(text);
  });

  it("keeps a trait from 3 to 18", () => {
    const room = tells(
      '<change who="a" trait="strength" by="3"/><change who="b" stat="strength" by="-3"/>',
    );
    const game = inRooms(room).set("traits", [17, 10, 4, 10].map(traits)).round("a a b b");
    expect(game.all("traits").map(({ strength }) => strength)).toEqual([18, 13, 3, 7]);
  });

  it("means one person by 'weakest' throughout a resolution", () => {
    const room = tells(
      '<change who="weakest" stat="health" by="9"/><award who="weakest" quirk="Saved"/>',
    );
    expect(inRooms(room).set("health", [5, 2, 5, 5]).round("a a a a").all("quirks")).toEqual([
      [],
      ["Saved"],
      [],
      [],
    ]);
  });
});

it.each([
  ['stat="gold" atLeast="9"', [1]],
  ['stat="strength" atLeast="12"', [3]],
  ['who="others" stat="health" atMost="3"', [0, 1, 3]],
  ['who="party" stat="health" atLeast="4" every="true"', []],
  ['quirk="Lucky" not="true"', [1, 2, 3]],
  ['who="ghosts"', []],
])("offers a choice with <if %s/> to the seats %j", (gate, seats) => {
  const game = inRooms(roomWith("", `<choice id="x" label="X"><if ${gate}/></choice>`))
    .set("gold", [5, 9, 5, 5])
    .set("health", [12, 12, 3, 12])
    .set("traits", [10, 10, 11, 12].map(traits))
    .set("quirks", [["Lucky"], [], [], []]);
  expect([0, 1, 2, 3].filter((seat) => game.offered(seat).includes("x"))).toEqual(seats);
});

it.each([
  ["success", "", /The room is won\./],
  ["success", 'stat="gold" by="-1"', /The room is won, and paid for\./],
  ["success", 'stat="health" by="-5"', /The room is won, the hard way\./],
  ["success", 'stat="health" by="-10"', /Pip dies[^]*The room is won, at a terrible price\./],
  ["failure", "", /The room is lost, though only pride is hurt\./],
])("owns up to what a %s with %j cost, after any deaths", (outcome, cost, verdict) => {
  const change = cost && `<change who="first" ${cost}/>`;
  const room = roomWith(
    `<resolution outcome="${outcome}"><if chose="a"/><text>So.</text>${change}</resolution>`,
  );
  expect(inRooms(room).set("health", [6, 6, 6, 6]).round("a a a a").text).toMatch(verdict);
});
