import { pick } from "../../engine/dice.ts";
import type { Bot } from "../../engine/simulation.ts";
import { odds } from "../../rules/d20.ts";
import { CLASS_IDS, type ClassId } from "./content/classes.ts";
import { LOCK } from "./content/numbers.ts";
import { optionsFor } from "./options.ts";
import type { Option, TrainingState } from "./rules/state.ts";

/** Choice ids in order of preference. Of the ids in one group, the best odds are taken. */
export type Route = (string | string[])[];

export const GOOD_PLAY: Route = ["walk", "leave", "examine", ["sneak", "sprint", "switch"]];

/** A bot that takes the first thing on its route that is offered, or else the best odds. */
export function followRoute(route: Route, heroClass?: ClassId): Bot<TrainingState> {
  return (state, seat, dice) => {
    if (!state.run) return { seat, choice: heroClass ?? pick(CLASS_IDS, dice) };

    const options = optionsFor(state);
    const preferred = route
      .map((group) => options.filter(({ id }) => [group].flat().includes(id)))
      .find((offered) => offered.length > 0);

    const { id, input } = (preferred ?? options).reduce(safer);
    return input ? { seat, choice: id, text: LOCK.code } : { seat, choice: id };
  };
}

function safer(one: Option, other: Option): Option {
  const chance = ({ attempt }: Option) => (attempt ? odds(attempt) : 1);
  return chance(other) > chance(one) ? other : one;
}
