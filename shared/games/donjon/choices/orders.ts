import type { Move } from "../../../protocol/story.ts";
import type { Attempt } from "../../../rules/d20.ts";
import { bestAt, figuresOf } from "../model/figures.ts";
import { FLEE } from "../content/numbers.ts";
import type { Run } from "../model/run.ts";
import { isHero, playerOf, standing } from "../model/queries.ts";
import type { DonjonState, Fight } from "../model/state.ts";
import { readOath } from "../model/vow-words.ts";
import { giveGold } from "../talk/payments.ts";
import { recruit } from "../talk/talk.ts";
import { edge } from "../model/edges.ts";
import { getAway } from "../rules/leave-fight.ts";
import { swear } from "../rules/vows.ts";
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
      fight.pressing = standing(state)
        .filter((one) => playerOf(state, one) === move.seat)
        .map(({ id }) => id);
      return attack(run, fight, hero, target);
    case "attack":
      return attack(run, fight, hero, target);
    case "defend":
      return defend(parley);
    case "flee":
      return flee(run, fight);
    case "recruit":
    case "swap":
      return recruit(parley, move);
    case "gold":
      return giveGold(parley, move.amount ?? 0);
    case "vow":
      return vow(parley, move.text ?? "");
  }

  if (!isHero(hero)) return;
  const skill = skillsOf(hero).find(({ id }) => id === move.choice);
  hero.spent += 1;
  skill?.use({ ...parley, hero, name: skill.name });
}

function defend({ run, hero }: Parley): void {
  const together = edge(run.state, "sharedGuard") > 0;
  for (const member of together ? standing(run.state) : [hero]) member.conditions.guarding = true;
  run.tell(`${hero.name} takes guard${together ? ", for everyone" : ""}.`, "condition", hero);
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
  if (rollD20(run, escapeOf(run.state)).success) getAway(run, fight);
  else run.tell("You all try to leave by the same gap, and nobody gets away.", "failure");
}
