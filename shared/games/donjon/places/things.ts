import { championOf } from "../content/champions/index.ts";
import { THING_RULES } from "../content/numbers.ts";
import { isWantedBy, thingOf, type ThingId } from "../content/things.ts";
import { edge } from "../model/edges.ts";
import { changeLoyalty, loyaltyOf } from "../model/moods.ts";
import type { Run } from "../model/run.ts";
import { fightOf } from "../model/queries.ts";
import type { DonjonState, Monster } from "../model/state.ts";
import { aThing, part } from "../rules/pack.ts";
import { speak } from "../rules/speak.ts";
import { bringAbout, isOfUse } from "./outcomes.ts";

export function useThing(run: Run, id: ThingId): void {
  const { use } = thingOf(id);
  if (!use) return;
  const thrift = edge(run.state, "thrift");
  const kept = thrift > 0 && run.chance(thrift);
  if (!kept) part(run.state, id);
  run.tell(`You use ${aThing(id)}. ${use.tells}${kept ? " There is some left." : ""}`, "change");
  bringAbout(run, use.outcome);
}

export function whyNotUse(state: DonjonState, id: ThingId): string | undefined {
  const { name, use, shelf } = thingOf(id);
  const where = fightOf(state) ? "fights" : "halls";
  if (!state.pack[id]) return `The party has no ${name}.`;
  if (shelf === "gear") return "That works by being carried.";
  if (!use) return shelf === "keepsake" ? "That is for giving." : "That is used at a lock.";
  if (use.in !== where && use.in !== "both")
    return use.in === "fights" ? "That is for fights." : "There is no time for that in a fight.";
  return isOfUse(state, use.outcome) ? undefined : "Nobody needs that just now.";
}

/** A champion can be tried with any keepsake. */
export const wouldTake = (monster: Monster, id: ThingId): boolean =>
  isWantedBy(id, monster) ||
  (championOf(monster) !== undefined && !monster.exposed && thingOf(id).shelf === "keepsake");

export function giveToCompanion(run: Run, companion: Monster, id: ThingId): void {
  part(run.state, id);
  changeLoyalty(companion, THING_RULES.loyalty);
  run.tell(
    `You give ${companion.name} ${aThing(id)}. (Loyalty: ${loyaltyOf(companion)})`,
    "loyalty",
    companion,
  );
  speak(run, companion, "given");
}
