import { expect } from "vitest";
import { adventureIn } from "../../../shared/games/adventure/game.ts";
import { Effort } from "../../../shared/games/adventure/model/effort.ts";
import { Scope } from "../../../shared/games/adventure/parser/scope.ts";
import { loadWorld } from "../../../shared/games/adventure/world/load.ts";
import { playLoaded } from "../../../shared/testing/index.ts";

/** A world's text. In an entry, `|` stands for a new line. */
export function zork({ version = "Group Bork v2.0", ...sections }) {
  const parts = Object.entries(sections).map(([name, entries]) =>
    [`${name}:`, ...entries.flatMap((entry) => [...entry.split("|"), "---"]), "==="].join("\n"),
  );
  return ["A Test", version, "===", ...parts].join("\n");
}

export const twoWay = (from, to) => [`${from}|e|${to}`, `${to}|w|${from}`];

/** A den with a yard to its east. `lying` is in the den. */
export function den(Items = [], more = {}, lying = Items.map((item) => item.split(/[,|]/)[0])) {
  const Rooms = [`Den|Contents: ${lying.join(",")}|A snug den.`, "Yard|A bare yard."];
  return zork({ Items, Rooms, Exits: twoWay("Den", "Yard"), ...more });
}

export const NEEDS = { Limits: ["hunger=30|fatigue=12|damage=30"] };

export function worldOf(source) {
  const loaded = loadWorld(source);
  expect(loaded.problems).toBeUndefined();
  return loaded.world;
}

/** Each warning, after the text of the line that it points at. */
export function warningsOf(source) {
  const lines = source.split("\n");
  return loadWorld(source).warnings.map(({ line, message }) => `${lines[line - 1]} -> ${message}`);
}

/** A standpoint and a mind, with all else that the parser needs for one line. */
export function listener(at) {
  const effort = new Effort();
  return { ...at, effort, scope: new Scope(at, effort) };
}

/** `type` plays a line with loaded dice, and gives what was told in answer. */
export function catsIn(source, names = ["Pip"]) {
  const seats = names.map((name) => ({ name }));
  const sitting = playLoaded(adventureIn(worldOf(source)), { seats, options: {} });

  function typeAs(seat, text, ...faces) {
    sitting.play({ seat, choice: "command", text }, ...faces);
    return heardBy(seat);
  }
  const heardBy = (seat) =>
    sitting.told
      .filter(
        ({ audience, event }) => event.type !== "choice" && (audience?.includes(seat) ?? true),
      )
      .map(({ event }) => event.text)
      .join("\n");

  return Object.assign(Object.create(sitting), {
    typeAs,
    heardBy,
    type: (text, ...faces) => typeAs(0, text, ...faces),
    meters: (seat = 0) =>
      ["hunger", "fatigue", "damage"].map((name) => sitting.viewFor(seat)[name]),
  });
}

/** Wins the cat's world with no luck, and with one meal and nap more than it strictly needs. */
export const WINNING_ROUTE = `
  south. down. east. knock the fruit bowl off the table. take grape. west. up. south
  give the grape to the hamster. north. down. take lamp. north. knock mug. take spoon. west
  push basket. turn on lamp. down. north. dig in the coal. take collar. south. up. drop lamp. east
  south. west. sleep. east. north. eat. unlock flap. north. north. give magpie the spoon. east
  unlock shed door. east. north. take strawberry. sleep. south. west. eat. west. north
  give strawberry to tortoise. north. east. knock bin over. take fish head. west. west
  give fish to admiral. east. north. north. east. sniff box. sleep. west. eat. south. east. up
  drop sausage. east. north. take captain. south. south. southwest. east. up. sleep. down. south
  south. south. up. west. give captain to her
`
  .split(/[.\n]/)
  .map((command) => command.trim())
  .filter(Boolean);
