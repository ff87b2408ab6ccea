import type { Move } from "../../../protocol/story.ts";
import type { Attempt } from "../../../rules/d20.ts";
import { bestAt, figuresOf } from "../model/figures.ts";
import { FLEE } from "../content/numbers.ts";
import type { Run } from "../model/run.ts";
import { heroesOf, isStanding, seatOf, type DonjonState, type Fight } from "../model/state.ts";
import { readOath } from "../model/vow-words.ts";
import { giveGold } from "../talk/payments.ts";
import { recruit } from "../talk/talk.ts";
import { didDeed, swear } from "../rules/vows.ts";
import { attack } from "../fight/blows.ts";
import type { Parley } from "../rules/parley.ts";
import { rollD20 } from "../rules/rolls.ts";
import { skillsOf } from "../fight/skills.ts";

/** Does what a player chose for the hero whose turn it is, where that always takes the turn. */
export function obey(parley: Parley, move: Move): void {
  const { run, fight, hero, target } = parley;
  const { state } = run;
  fight.unsure = undefined;

  switch (move.choice) {
    case "all":
      fight.pressing = heroesOf(state)
        .filter((one) => isStanding(one) && seatOf(state, one) === move.seat)
        .map(({ id }) => id);
      return attack(run, fight, hero, target);
    case "attack":
      return attack(run, fight, hero, target);
    case "defend":
      hero.conditions.guarding = true;
      return run.tell(`${hero.name} takes guard.`, "condition", hero);
    case "flee":
      return flee(run, fight);
    case "recruit":
      return recruit(parley, move);
    case "gold":
      return giveGold(parley, move.amount ?? 0);
    case "vow":
      return vow(parley, move.text ?? "");
  }

  const skill = skillsOf(hero).find(({ id }) => id === move.choice);
  hero.spent += 1;
  skill?.use({ ...parley, name: skill.name });
}

function vow(parley: Parley, text: string): void {
  const oath = readOath(text);
  if (oath) swear(parley, oath);
}

export function escapeOf(state: DonjonState): Attempt {
  const quickest = bestAt(state, "initiative");
  return {
    label: "Flee",
    modifier: quickest ? figuresOf(state, quickest).initiative : 0,
    target: FLEE.base + Math.floor(state.floor.depth / FLEE.floorsAPoint),
  };
}

function flee(run: Run, fight: Fight): void {
  const { floor } = run.state;
  if (!rollD20(run, escapeOf(run.state)).success)
    return run.tell("You all try to leave by the same gap, and nobody gets away.", "failure");

  fight.record.fled = true;
  floor.at = floor.cameFrom;
  run.tell("You run.");
  for (const kind of new Set(fight.monsters.map((monster) => monster.kind)))
    didDeed(run, "run from", kind);
}
