import { pick } from "../../../engine/dice.ts";
import { TEMPERS } from "../content/kinds.ts";
import type { Run } from "../model/run.ts";
import { standing } from "../model/queries.ts";
import type { Member, Monster } from "../model/state.ts";

export interface Target {
  member: Member;
  /** Follows the name: "goes for Rolf, who insulted it". A target picked by chance has none. */
  reason?: string;
}

/** The chance in a hundred that it holds to a grudge, and that it holds to its habit. */
const GRUDGE = 60;
const HABIT = 60;

/** Each reason outranks those below it. An insult is answered once. */
export function chooseTarget(run: Run, monster: Monster): Target {
  const party = standing(run.state);
  const { insultedBy, hurtBy, leaning } = monster;

  const challenger = party.find(({ conditions }) => conditions.challenging);
  if (challenger) return { member: challenger, reason: "who is asking for it" };

  const offender = party.find(({ id }) => id === insultedBy);
  monster.insultedBy = undefined;
  if (offender) return { member: offender, reason: "who insulted it" };

  const chosen = party.find(({ name }) => name === leaning?.target);
  if (leaning) leaning.target = undefined;
  if (chosen) return { member: chosen, reason: "after what was said" };

  const attacker = party.find(({ id }) => id === hurtBy);
  if (attacker && run.chance(GRUDGE)) return { member: attacker, reason: "who attacked it" };

  const { preysOn } = TEMPERS[monster.temper];
  const byHealth = party.toSorted((one, other) => one.hp - other.hp);
  const prey = preysOn === "weakest" ? byHealth[0] : byHealth.at(-1);
  if (prey && preysOn !== "anyone" && run.chance(HABIT)) {
    return {
      member: prey,
      reason: preysOn === "weakest" ? "who looks weak" : "who looks strongest",
    };
  }
  return { member: pick(party, run.dice) };
}
