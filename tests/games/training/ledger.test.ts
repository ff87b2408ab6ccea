import { expect, it } from "vitest";
import { countEndings } from "../../../scripts/games/training/endings.ts";
import { ENDING_IDS, ENDINGS } from "../../../shared/games/training/content/endings.ts";
import { training } from "../../../shared/games/training/game.ts";
import { playLoaded } from "../../../shared/testing/index.ts";
import { atChasm, CHEST, code, QUIET, withHp } from "./places.ts";

const returning = (memory) =>
  playLoaded(training, { seats: [{ name: "Pip", memory }], options: {} });
const sneakHome = (game) =>
  game
    .play("rogue")
    .play("walk", QUIET)
    .play(code("101"), CHEST.nothing)
    .play("leave")
    .play("sneak", 20)
    .play("vault", 20);

it("reaches every ending by random choices, and no run is without one", () => {
  expect([...countEndings(5000).keys()].sort()).toEqual(ENDING_IDS.toSorted());
});

it("remarks on the last attempt, and hints at an ending that is missing", () => {
  const found = ENDING_IDS.filter((id) => id !== "golem");
  const { text, view } = returning({ attempts: 30, found, last: "box" });

  expect(text).toContain("attempt number 31");
  expect(text).toContain(ENDINGS.box.remark);
  expect(text).toContain(ENDINGS.golem.hint);
  expect(view.ledger.endings.filter((ending) => !ending.found)).toEqual([
    { id: "golem", found: false, text: ENDINGS.golem.hint },
  ]);
});

it("has something to say to a full ledger", () => {
  expect(returning({ attempts: 99, found: ENDING_IDS }).text).toContain("every way there is");
});

it("says whether an ending is new", () => {
  expect(sneakHome(returning({ attempts: 1, found: ["box"] })).text).toContain(
    "You have found 2 of 18.",
  );
  expect(sneakHome(returning({ attempts: 1, found: ["sneak"] })).text).toContain(
    "“Nobody Was Here”. Again.",
  );
});

it("credits every heading that a run earns", () => {
  const game = withHp(1, atChasm("rogue")).play("jump", 1).play("toss", 20);
  expect(game.text).toContain(
    "under “By a Thread”, and also under “The Gem Arrived First” and “Nobody Was Here”.",
  );
  expect(training.memory.next(game.state, 0, undefined).found).toEqual([
    "sneak",
    "delivery",
    "thread",
  ]);
});

it("adds to the ledger as it stands at the end, which another tab may have changed", () => {
  const { state } = sneakHome(returning({ attempts: 1, found: ["box"] }));
  expect(training.memory.next(state, 0, { attempts: 2, found: ["box", "ledge"] })).toEqual({
    attempts: 3,
    found: ["box", "ledge", "sneak"],
    last: "sneak",
  });
});

it("finishes a run that had its gem before there were endings", () => {
  const game = atChasm("fighter");
  delete game.state.run.endings;
  expect(game.play("jump", 20).result).toMatchObject({ won: true, score: 750 });
  expect(training.memory.next(game.state, 0, undefined)).toEqual({ attempts: 1, found: [] });
});
