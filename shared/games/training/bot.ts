import { pick } from "../../engine/dice.ts";
import type { Bot } from "../../engine/simulation.ts";
import { odds } from "../../rules/d20.ts";
import { CLASS_IDS, type ClassId } from "./content/classes.ts";
import { LOCK } from "./content/numbers.ts";
import { optionsFor } from "./options.ts";
import type { Option, Run, TrainingState } from "./rules/state.ts";

/** Choice ids in order of preference. Of the ids in one group, the best odds are taken. */
export type Route = (string | string[])[];

export const GOOD_PLAY: Route = [
  "walk",
  "leave",
  "loose",
  "examine",
  ["sneak", "sprint", "switch", "wade"],
];

/** A bot that takes the first thing on its route that is offered, or else the best odds. */
export function followRoute(route: Route, heroClass?: ClassId): Bot<TrainingState> {
  return (state, seat, dice) => {
    const { run } = state;
    if (!run) return { seat, choice: heroClass ?? pick(CLASS_IDS, dice) };

    const options = optionsFor(state);
    const preferred = route
      .map((group) => options.filter(({ id }) => [group].flat().includes(id)))
      .find((offered) => offered.length > 0);

    const { id, input } = (preferred ?? options).reduce((one, other) =>
      promise(other, run) > promise(one, run) ? other : one,
    );
    return input ? { seat, choice: id, text: LOCK.code } : { seat, choice: id };
  };
}

/** Roughly how likely a choice is to get the hero out of the present trouble. */
function promise({ id, attempt }: Option, { hero, scene }: Run): number {
  const chance = attempt ? odds(attempt) : 1;
  if (id === "climb") return 1 - (1 - chance) ** hero.hp;
  if (id === "attack" && scene.at === "fight")
    return chance / Math.ceil(scene.foe.hp / hero.damage);
  return chance;
}
