import { startFight } from "../fight/rounds.ts";
import { knows, raise } from "../fight/skills.ts";
import { AMBUSH } from "../content/numbers.ts";
import type { Run } from "../model/run.ts";
import { heroesOf, isStanding, standing } from "../model/queries.ts";
import type { DonjonState } from "../model/state.ts";
import { edge } from "../model/edges.ts";
import { remarkAtCamp } from "../rules/remarks.ts";
import { wanderers } from "../rules/spawn.ts";

/** Each fire on one floor is likelier to be found than the last. */
export function ambushChance(state: DonjonState): number {
  const { camps } = state.floor;
  if (camps < edge(state, "safeCamps")) return 0;
  return Math.min(AMBUSH.most, AMBUSH.base + AMBUSH.perCamp * camps);
}

export function camp(run: Run): void {
  const { state } = run;
  const safe = ambushChance(state) === 0;
  const found = run.chance(ambushChance(state));
  state.floor.camps += 1;

  for (const member of standing(state))
    member.hp += Math.ceil((member.maxHp - member.hp) / (safe ? 1 : 2));
  for (const hero of heroesOf(state)) hero.spent = 0;
  const evening = run.vary([
    "You make a small fire out of something that was a chair.",
    "You camp. Somebody has brought a kettle, and nobody has brought tea.",
    "You sleep in shifts, on the softest of the flagstones.",
    "You camp, and toast something on a sword.",
  ]);
  run.tell(
    `${evening} Wounds close${safe ? "" : " by half"}, and skills and spells return.`,
    "heal",
  );

  const cleric = heroesOf(state).find((hero) => isStanding(hero) && knows(hero, "revivify"));
  if (cleric)
    for (const member of state.party.filter(({ dead }) => dead))
      raise(run, member, `${cleric.name} casts Revivify. `);

  if (!found) return remarkAtCamp(run);
  run.tell("Something has found the camp!", "damage");
  startFight(run, wanderers(run), { ambush: "monsters" });
}
