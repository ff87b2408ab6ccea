import { expect, it } from "vitest";
import { playOut } from "../../../shared/engine/simulation.ts";
import { adventurer } from "../../../shared/games/donjon/bots/adventurer.ts";
import { fighterBot } from "../../../shared/games/donjon/bots/fighter.ts";
import { talkerBot, tapping } from "../../../shared/games/donjon/bots/talker.ts";
import { careless } from "../../../shared/games/donjon/bots/tastes.ts";
import { SKILLS } from "../../../shared/games/donjon/fight/skills.ts";
import { donjon } from "../../../shared/games/donjon/game.ts";

const RELEASED = [
  ..."forward back left right camp stairs yes no onward converse".split(" "),
  ..."all attack defend flee talk gold vow recruit target-1 target-2 target-3".split(" "),
  ...SKILLS.map(({ id }) => id),
];
const SETUP = { seats: [{ name: "Bot" }], options: {} };

it("is played to its end with only the choices of 0.1, and every newer one is optional", () => {
  const unknown = new Set();
  function oldProgram(state, seat) {
    const choices = donjon.choices(state, seat);
    const move = fighterBot(state, seat);
    for (const { id, optional } of choices)
      if (!optional && !RELEASED.includes(id)) unknown.add(id);
    if (!RELEASED.includes(move.choice) || !choices.some(({ id }) => id === move.choice))
      unknown.add(move.choice);
    return move;
  }
  const depths = ["a", "b", "c"].map((seed) => playOut(donjon, oldProgram, seed, SETUP).depth);
  expect([...unknown]).toEqual([]);
  expect(Math.max(...depths)).toBeGreaterThan(5);
});

it("offers every choice that the simulation's bots make", () => {
  const bot = adventurer(talkerBot(tapping, { asks: true }), { explores: true, taste: careless });
  const [made, unoffered] = [new Set(), new Set()];
  function checked(state, seat, dice) {
    const move = bot(state, seat, dice);
    made.add(move.choice.split("-")[0]);
    if (!donjon.choices(state, seat).some(({ id }) => id === move.choice))
      unoffered.add(move.choice);
    return move;
  }
  playOut(donjon, checked, "a", SETUP);
  expect([...unoffered]).toEqual([]);
  expect([...made]).toEqual(expect.arrayContaining(["buy", "trade", "use", "talk"]));
});
