import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { diff } from "../../shared/engine/diff.ts";
import { endTurn, playMove, startMatch } from "../../shared/engine/match.ts";
import { heardBy } from "../../shared/engine/table.ts";
import { applyPatch } from "../../shared/protocol/patch.ts";
import { firstDifference } from "../../shared/testing/difference.ts";

describe("a diff", () => {
  it.each([
    ["nothing for the same", { a: [{ b: 1 }] }, { a: [{ b: 1 }] }, undefined],
    ["only the field that changed", { a: { b: 1, c: 1 } }, { a: { b: 2, c: 1 } }, { a: { b: 2 } }],
    ["a list's item by its index", { a: [1, 2] }, { a: [1, 3] }, { a: { 1: 3 } }],
    ["a list whole when its length changes", { a: [1] }, { a: [1, 2] }, { a: [1, 2] }],
    ["a list whole when an item loses a field", { a: [{ b: 1 }] }, { a: [{}] }, { a: [{}] }],
    ["null for any other field that has gone", { a: { b: 1 } }, { a: {} }, { a: { b: null } }],
  ])("gives %s", (_name, old, now, patch) => expect(diff(old, now)).toEqual(patch));

  it("turns any view into any other of the same shape", () => {
    const leaf = fc.oneof(fc.nat(2), fc.constantFrom("x", null));
    const item = fc.record({ a: leaf, b: fc.array(leaf, { maxLength: 2 }) }, { requiredKeys: [] });
    const view = fc.record(
      { one: fc.option(item), many: fc.array(fc.option(item), { maxLength: 2 }), leaf },
      { requiredKeys: [] },
    );
    const arrives = fc.property(view, view, (old, now) => {
      const patched = applyPatch(old, diff(old, now) ?? {});
      expect(firstDifference(patched, now, { nullIsMissing: true })).toBeUndefined();
    });
    fc.assert(arrives, { seed: 12, numRuns: 2000 });
  });
});

describe("the patches of a move", () => {
  /** Each seat sees its own purse, and everyone sees the pot. */
  function play(act) {
    const game = {
      version: 1,
      start: (_setup, table) => (table.tell("Deal."), { pot: 0, purses: [5, 7] }),
      act: (state, move, table) => act(state, table, move) ?? state,
      view: ({ pot, purses }, viewer) => ({ pot: pot.valueOf(), purse: purses[viewer] ?? null }),
    };
    const opening = startMatch(game, "seed", { seats: [{}, {}], options: {} });
    const next = ({ match }, move = {}) => playMove(game, match, { seat: 0, ...move });
    return { opening, next, step: next(opening) };
  }
  const patchesOf = (viewer, { told }) => heardBy(viewer, told).map(({ patch }) => patch);

  it("go on the last event once a move has made a great many", () => {
    const { step } = play((state, table) => {
      for (state.pot = 1; state.pot < 10_000; state.pot++) table.tell("More.");
      table.tell("Enough.");
    });
    const patches = patchesOf(0, step);
    expect(patches.slice(0, 2)).toEqual([{ pot: 1 }, { pot: 2 }]);
    expect(patches.slice(2000, -1).filter(Boolean)).toEqual([]);
    expect(patches.at(-1)).toEqual({ pot: 10_000 });
  });

  it("open with each viewer's own whole view", () => {
    const { opening } = play(() => undefined);
    expect([0, 1, "spectator"].map((viewer) => patchesOf(viewer, opening))).toEqual([
      [{ pot: 0, purse: 5 }],
      [{ pot: 0, purse: 7 }],
      [{ pot: 0, purse: null }],
    ]);
  });

  it("come with the event that follows the change, and hold only the hearer's own view", () => {
    const { step } = play((state, table) => {
      table.tell("Pip thinks.");
      state.purses[0] -= 2;
      table.tell("Pip pays.");
      state.pot += 2;
      table.tell("It lands.");
    });
    expect(patchesOf(0, step)).toEqual([undefined, { purse: 3 }, { pot: 2 }]);
    expect(patchesOf(1, step)).toEqual([undefined, undefined, { pot: 2 }]);
  });

  it("go on the last event when a rule gives back a new state", () => {
    const { step } = play((state, table) => {
      table.tell("One.");
      table.tell("Two.");
      return { ...state, pot: 9 };
    });
    expect(patchesOf(1, step)).toEqual([undefined, { pot: 9 }]);
  });

  it("wait for a later event while the state is half-changed", () => {
    const { step } = play((state, table) => {
      state.pot = null;
      table.tell("The pot is lifted.");
      state.pot = 4;
      table.tell("It is put back.");
    });
    expect(patchesOf(0, step)).toEqual([undefined, { pot: 4 }]);
  });

  it("reach a viewer who heard nothing with their next event, or at the end of the turn", () => {
    const { step, next } = play((state, table, { aloud }) => {
      if (aloud) return table.tell("Pip coughs.");
      state.pot += 1;
      table.tell("You slip a coin in.", [0]);
    });
    expect(patchesOf(1, step)).toEqual([]);
    const cough = next(step, { aloud: true });
    expect([patchesOf(0, cough), patchesOf(1, cough)]).toEqual([[undefined], [{ pot: 1 }]]);

    const bots = next(cough, { by: "bot" });
    const turn = { match: bots.match, told: [...cough.told, ...bots.told] };
    expect(endTurn(turn).owed).toBeUndefined();
    expect(patchesOf(1, turn)).toEqual([{ pot: 2 }]);
  });
});
