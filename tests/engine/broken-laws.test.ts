import { describe, expect, it } from "vitest";
import { z } from "zod";
import { checkLaws, playLoaded } from "../../shared/testing/index.ts";

/** Two players are each told a password, and then take turns until three moves are made. */
const lawful = {
  id: "lawful",
  title: "Lawful",
  seats: { min: 2, max: 2 },
  version: 1,
  start(_setup, table) {
    const words = ["Yours is otter.", "Yours is heron."];
    words.forEach((word, seat) => table.tell(word, [seat]));
    return { words, moves: 0 };
  },
  awaited: ({ moves }, seat) => moves < 3 && moves % 2 === seat,
  choices: (state, seat) =>
    lawful.awaited(state, seat) ? [{ id: "go", key: "g", label: "Go" }] : [],
  act(state, _move, table) {
    table.tell(`The die shows ${table.dice.roll(6)}.`);
    return { ...state, moves: state.moves + 1 };
  },
  view: ({ moves, words }, viewer) => ({ moves, word: words[viewer] }),
  result: ({ moves }) => (moves < 3 ? null : { won: true, score: 0, scoreLines: [], rank: "Done" }),
  bot: (_state, seat) => ({ seat, choice: "go" }),
};

const breaches = (change) =>
  checkLaws({ ...lawful, ...change }, { games: 4, maxMoves: 50 }).map(({ message }) => message);
const telling = (tell) => ({
  act: (state, move, table) => (tell(table, state), lawful.act(state, move, table)),
});
const ending = (fields) => ({
  result: (state) => lawful.result(state) && { ...lawful.result(state), ...fields },
});
const turnless = { late: () => undefined, parting: () => undefined };

it.each([
  ["keeps them", {}],
  [
    "tells two seats the same private words",
    telling((table) => [0, 1].map((seat) => table.tell("You are a villager.", [seat]))),
  ],
  ["repeats in private what a view shows already", telling((table) => table.tell("otter", [0]))],
])("the laws pass a game that %s", (_name, change) => expect(breaches(change)).toEqual([]));

it.each([
  [
    "puts a seat's secret in every view",
    { view: ({ words }) => ({ words }) },
    'seat 0 is shown "Yours is heron."',
  ],
  [
    "does so without turns",
    { view: ({ words }) => ({ words }), turnless },
    'seat 0 is shown "Yours is heron."',
  ],
  [
    "shows a secret to spectators",
    { view: ({ words }, viewer) => ({ word: words[viewer] ?? words[0] }) },
    'a spectator is shown "Yours is otter."',
  ],
  [
    "shows a secret in other words",
    {
      view: ({ words }) => ({ initial: words[1][9] }),
      secrets: { disguise: (state) => ({ ...state, words: [state.words[0], "Yours is stoat."] }) },
    },
    "seat 0 can learn a secret from view.initial",
  ],
  [
    "never ends",
    {
      result: () => null,
      awaited: () => true,
      choices: () => [{ id: "go", key: "g", label: "Go" }],
    },
    "after 50 moves: it has still not ended",
  ],
  ["stops with no result", { result: () => null }, "awaits nobody and has no countdown"],
  ["has an async rule", { act: async (state) => state }, "it cannot be async"],
  [
    "rolls a die with no faces",
    { act: (_state, _move, table) => table.dice.roll("d12") },
    "a die cannot have d12 sides",
  ],
  [
    "gives a seat as an audience",
    { act: (_state, _move, table) => table.tell("Psst.", 0) },
    "must be a list of seats",
  ],
  [
    "takes an unknown kind of input",
    { choices: () => [{ id: "go", key: "g", label: "Go", input: { kind: "number" } }] },
    'a choice does not fit its schema at "input.kind"',
  ],
  ["needs an option", { options: z.object({ size: z.int() }) }, 'the option "size" is refused'],
  ["forgets to return its state", { act: () => undefined }, "a rule returned no state"],
  [
    "keeps a Set",
    { start: () => ({ words: [], moves: 0, seen: new Set() }) },
    "does not survive JSON, at seen",
  ],
  ["throws", telling(() => [].length.toFixed(-1)), "after 1 move: toFixed()"],
  [
    "has a bot that cheats",
    { bot: (_state, seat) => ({ seat, choice: "fly" }) },
    '"fly" is not a choice now',
  ],
  [
    "awaits a seat for an optional choice",
    { choices: () => [{ id: "go", key: "g", label: "Go", optional: true }] },
    "no choice that is not optional",
  ],
  [
    "gives two choices one key",
    { choices: () => ["go", "run"].map((id) => ({ id, key: "g", label: id })) },
    'two choices have the key "g"',
  ],
  [
    "uses Math.random",
    telling((table) => table.tell(`It is ${Math.random()}.`)),
    "a second playing differs at told.",
  ],
  [
    "tells a missing value",
    telling((table, { name }) => table.tell(`Hello, ${name}.`)),
    'an event reads "Hello, undefined."',
  ],
  [
    "makes up a type of event",
    telling((table) => table.tell({ type: "fanfare", text: "Toot." })),
    'an event does not fit its schema at "type"',
  ],
  ["scores more than its lines", ending({ score: 5 }), "add up to 0 explain a score of 5"],
  [
    "leaves a seat out of its result",
    ending({ seats: [{ won: true, score: 1 }] }),
    "the result has 1 seats, and the game has 2",
  ],
  [
    "breaks its view's schema",
    { schemas: { view: z.object({ moves: z.string() }) } },
    'a view does not fit its schema at "moves"',
  ],
  [
    "leaves a field out of it",
    { schemas: { view: z.object({ moves: z.int() }) } },
    'a view has "word", which its schema does not declare',
  ],
  [
    "wrongly says that all see the same",
    { sameViewForAll: () => true },
    "the patches of seat 0 differ from their view at word",
  ],
  [
    "remembers too much",
    { memory: { version: 1, next: () => "x".repeat(20_000) } },
    "a memory is over 16 KiB",
  ],
])("the laws catch a game that %s", (_name, change, cause) => {
  expect(breaches(change)).toEqual([expect.stringContaining(cause)]);
});

describe("loaded dice", () => {
  const start = () => playLoaded(lawful, { seats: [{}, {}], options: {} });

  it("show the faces that they are given", () => {
    expect(start().play("go", 4).text).toBe("The die shows 4.");
  });

  it.each([
    [["go"], "A d6 was rolled, and no face was left for it."],
    [["go", 1, 2], "These faces were never rolled: 2."],
    [["go", 7], "A d6 cannot show 7."],
    [["fly"], 'Seat 0 is not offered "fly", but: go.'],
  ])("refuse the script %j", (script, cause) => {
    expect(() => start().play(...script)).toThrow(cause);
  });
});
