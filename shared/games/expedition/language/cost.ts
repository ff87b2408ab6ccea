import { PARTY_SIZE } from "../content/numbers.ts";
import type { Condition, Effect, Resolution, Room } from "./room.ts";
import { PLACEHOLDER } from "./vocabulary.ts";

/** What playing a room once can take, at the most. */
export interface Cost {
  /** Things tested or done. */
  steps: number;
  /** Those of the steps that look through everyone's quirks. */
  quirkSteps: number;
  /** The length of the author's texts that are told, with the names filled in. */
  characters: number;
  awards: number;
}

/** A new room that could go past one of these is refused. docs/rooms.md gives the reasons. */
export const MOST_COST = { steps: 400, characters: 24_000, awards: 16 } as const;

const FREE: Cost = { steps: 0, quirkSteps: 0, characters: 0, awards: 0 };
const ROLL_STEPS = 3;
/** Room for a whole party of ordinary names. */
const NAMES_LENGTH = 12 * PARTY_SIZE;

export function costOf(room: Room): Cost {
  return costsSoFar(room).at(-1) ?? FREE;
}

/** For each resolution, the costliest way through the room that ends there or sooner. */
export function costsSoFar({ intro, choices, resolutions }: Room): Cost[] {
  const gates = choices.flatMap(({ conditions }) => conditions.map(ofCondition));
  let goingOn = sum([...gates, ofEffect({ effect: "text", text: intro })]);
  let costliest = FREE;

  return resolutions.map((resolution) => {
    const tried = sum([goingOn, ofTrying(resolution)]);
    const told = sum([tried, ...resolution.effects.map(ofEffect)]);
    goingOn = resolution.outcome ? tried : told;
    return (costliest = combined(costliest, told, Math.max));
  });
}

function ofTrying({ conditions, rolls }: Resolution): Cost {
  return sum([{ ...FREE, steps: 1 + ROLL_STEPS * rolls.length }, ...conditions.map(ofCondition)]);
}

function ofCondition({ test }: Condition): Cost {
  return { ...FREE, steps: 1, quirkSteps: Number(test === "quirk") };
}

function ofEffect(effect: Effect): Cost {
  if (effect.effect === "change") return { ...FREE, steps: 1 };
  if (effect.effect === "award") return { ...FREE, steps: 1, quirkSteps: 1, awards: 1 };
  const names = effect.text.match(PLACEHOLDER)?.length ?? 0;
  return { ...FREE, steps: 1, characters: effect.text.length + NAMES_LENGTH * names };
}

const sum = (costs: Cost[]): Cost =>
  costs.reduce((total, cost) => combined(total, cost, (one, other) => one + other), FREE);

function combined(one: Cost, other: Cost, join: (one: number, other: number) => number): Cost {
  return {
    steps: join(one.steps, other.steps),
    quirkSteps: join(one.quirkSteps, other.quirkSteps),
    characters: join(one.characters, other.characters),
    awards: join(one.awards, other.awards),
  };
}
