import { expect } from "vitest";
import { createTable } from "../../shared/engine/table.ts";
import { restoreWording, seedWording } from "../../shared/engine/wording.ts";

/** Plays a game with dice that show the given faces. A move must use exactly the faces it is given. */
export function playLoaded(game, setup = { seats: [{ name: "Pip" }], options: {} }, ...opening) {
  const wording = restoreWording(seedWording("loaded"));
  let state;
  let told = [];

  function run(faces, rule) {
    const left = [...faces];
    const dice = {
      roll(sides) {
        const face = left.shift();
        expect(face, `a face for a d${sides}`).toBeLessThanOrEqual(sides);
        return face;
      },
    };
    const laid = createTable({ turn: 0, seq: 0 }, dice, wording);
    state = rule(laid.table);
    told = laid.told;
    expect(left, "faces that were never rolled").toEqual([]);
    return sitting;
  }

  const sitting = {
    play(wanted, ...faces) {
      const move = { seat: 0, ...(typeof wanted === "string" ? { choice: wanted } : wanted) };
      expect(sitting.offered(move.seat)).toContain(move.choice);
      return run(faces, (table) => game.act(state, move, table));
    },
    offered: (seat = 0) => game.choices(state, seat).map(({ id }) => id),
    choice: (id, seat = 0) => game.choices(state, seat).find((choice) => choice.id === id),
    viewFor: (viewer) => game.view(state, viewer),
    get state() {
      return state;
    },
    get view() {
      return game.view(state, 0);
    },
    get result() {
      return game.result(state);
    },
    get told() {
      return told;
    },
    get events() {
      return told.map(({ event }) => event);
    },
    get rolls() {
      return sitting.events.flatMap(({ roll }) => roll ?? []);
    },
    get text() {
      return sitting.events.map(({ text }) => text).join("\n");
    },
  };
  return run(opening, (table) => game.start(setup, table));
}
