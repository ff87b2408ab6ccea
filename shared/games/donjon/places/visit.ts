import type { Attempt } from "../../../rules/d20.ts";
import { kindOf } from "../content/kinds.ts";
import { PLACES } from "../content/numbers.ts";
import type { PlaceOption } from "../content/places/place.ts";
import { thingOf, type ThingId } from "../content/things.ts";
import { edge } from "../model/edges.ts";
import { figuresOf } from "../model/figures.ts";
import { hasRoomFor, priceHere } from "../model/prices.ts";
import type { Run } from "../model/run.ts";
import { isHero, isMonster, standing } from "../model/queries.ts";
import type { DonjonState, Member, Place } from "../model/state.ts";
import { aThing, part, stow } from "../rules/pack.ts";
import { rollD20 } from "../rules/rolls.ts";
import { bringAbout, isOfUse } from "./outcomes.ts";

/** What each calling and kind adds to a roll at a place, beside a third of its level. Charm goes by Charisma. */
const APTITUDES = {
  strength: { fighter: 3, rock: 5, dragon: 4 },
  nimbleness: { wizard: 1, goblin: 4, bandit: 5 },
  wits: { wizard: 3, cleric: 1, snake: 5 },
} satisfies Record<string, Record<string, number>>;

export function tryOption(run: Run, place: Place, option: PlaceOption): void {
  const { state } = run;
  const { gold, thing } = option.needs ?? {};
  const attempt = attemptAt(state, option);
  const doer = doerOf(state, option);
  place.tried.push(option.id);
  if (thing) part(state, thing);
  if (gold) {
    const price = priceHere(state, gold);
    state.gold -= price;
    run.tell(`You pay ${price} gold.`, "change");
  }

  const failed = attempt && !rollD20(run, attempt, doer).success;
  const { tells, outcomes, staysOpen } = (failed ? option.failure : undefined) ?? option.success;
  if (!staysOpen) place.closed = true;
  run.tell(tells.replaceAll("{who}", doer?.name ?? ""), failed ? "failure" : "success");
  for (const outcome of outcomes) bringAbout(run, outcome);
}

export function attemptAt(state: DonjonState, option: PlaceOption): Attempt | undefined {
  const { roll } = option;
  const doer = doerOf(state, option);
  if (!roll || !doer) return undefined;
  return {
    label: `${doer.name}: ${roll.by}`,
    modifier: aptitudeOf(state, doer, roll.by) + edge(state, "luck"),
    target: roll.difficulty + Math.floor(state.floor.depth / PLACES.floorsAPoint),
  };
}

/** The companion that it needs, or else whoever is best at its roll. */
export function doerOf(state: DonjonState, { needs, roll }: PlaceOption): Member | undefined {
  const able = standing(state);
  if (needs?.companion) return able.filter(isMonster).find(({ kind }) => kind === needs.companion);
  return (
    roll &&
    able.sort(
      (one, other) => aptitudeOf(state, other, roll.by) - aptitudeOf(state, one, roll.by),
    )[0]
  );
}

function aptitudeOf(
  state: DonjonState,
  member: Member,
  by: keyof typeof APTITUDES | "charm",
): number {
  if (by === "charm") return figuresOf(state, member).charisma;
  const aptitudes: Partial<Record<string, number>> = APTITUDES[by];
  return (
    (aptitudes[isHero(member) ? member.calling : member.kind] ?? 0) + Math.floor(member.level / 3)
  );
}

/** Why an option cannot be tried now, if it cannot. */
export function whyNotTry(state: DonjonState, option: PlaceOption): string | undefined {
  const { gold, thing, companion } = option.needs ?? {};
  if (companion && !doerOf(state, option))
    return `That needs a ${kindOf({ kind: companion }).name} in the party.`;
  if (thing && !state.pack[thing]) return `That needs ${aThing(thing)}.`;
  const idle = option.success.outcomes.every((outcome) => !isOfUse(state, outcome));
  if (idle) return "Nobody needs that just now.";
  return gold ? whyNotPay(state, gold) : undefined;
}

export function whyNotBuy(state: DonjonState, id: ThingId): string | undefined {
  return hasRoomFor(state, id)
    ? whyNotPay(state, thingOf(id).price)
    : "The party has no use for any more of those.";
}

function whyNotPay(state: DonjonState, price: number): string | undefined {
  const cost = priceHere(state, price);
  return cost > state.gold
    ? `That costs ${cost} gold, and the party has ${state.gold}.`
    : undefined;
}

export function buy(run: Run, place: Place, id: ThingId, slot: number): void {
  const { state } = run;
  const price = priceHere(state, thingOf(id).price);
  place.wares?.splice(slot, 1, null);
  state.gold -= price;
  stow(state, id);
  run.tell(`You buy ${aThing(id)} for ${price} gold. ${run.vary(PATTER)}`, "loot");
}

const PATTER = [
  "“One careful owner,” she says. “Not careful enough.”",
  "“No refunds, dear. Nobody's ever been back for one.”",
  "She bites the coins, and keeps a bit of each.",
  "“That's the last one,” she says, and kicks the box under the barrow.",
  "“Suits you,” she says, without looking.",
  "“Mind how you go. Or don't, and I'll have it back by Friday.”",
];
