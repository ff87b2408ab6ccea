import { kindOf } from "../content/kinds.ts";
import { championOf } from "../content/champions/index.ts";
import { isWantedBy, type ThingId } from "../content/things.ts";
import { aThing, part } from "../rules/pack.ts";
import { expose } from "./champion.ts";
import { stubbornnessOf, sway, watchMood } from "../model/moods.ts";
import { TALK, THING_RULES } from "../content/numbers.ts";
import type { Monster } from "../model/state.ts";
import { settle } from "../rules/debts.ts";
import type { Parley } from "../rules/parley.ts";
import { speak } from "../rules/speak.ts";
import { didDeed } from "../rules/vows.ts";

/** In liking: what its full price buys, and the most that any gift can. */
const FULL_PRICE = 4;
const MOST = 7;
/** A gift under this share of its price is an insult. */
const STINGY = 0.25;

export function priceOf(monster: Monster): number | undefined {
  const { price } = kindOf(monster);
  return price && Math.ceil(price * monster.level * (monster.rank === "champion" ? 2 : 1));
}

export const isStingy = (monster: Monster, amount: number): boolean =>
  amount < STINGY * (priceOf(monster) ?? 0);

export function takeGift({ run, target }: Parley, amount: number): void {
  const price = priceOf(target);
  if (price === undefined) {
    speak(run, target, "scorns");
    return run.tell("You keep your gold.");
  }

  const share = amount / price;
  const gifts = target.tricks.gold_offer ?? 0;
  // What was promised in words and is now paid is not the same trick twice.
  const wear = TALK.wear ** (target.promisedIn === undefined ? gifts : gifts - 1);
  const feeling = watchMood(target);
  run.state.gold -= amount;
  target.tricks.gold_offer = gifts + 1;

  if (share >= STINGY) settle(run.state, target);
  sway(target, share < STINGY ? -1.5 : Math.min(MOST, FULL_PRICE * Math.sqrt(share)) * wear);
  speak(run, target, share < STINGY ? "scorns" : "thanks");
  run.tell(`${target.name} pockets ${amount} gold, and ${feeling()}.`, "heard", target);
  didDeed(run, "give gold to", target.kind);
}

/** A champion is undone by its weakness, and hands back any other keepsake that its kind does not want. */
export function takeThing({ run, fight, hero, target }: Parley, id: ThingId): void {
  const champion = championOf(target);
  const undone = champion?.weakness.thing === id && !target.exposed;
  fight.truce = true;
  run.tell(`${hero.name} holds out ${aThing(id)}.`, "said", hero);
  if (!undone && !isWantedBy(id, target))
    return run.tell(`${target.name} looks at it, and at you, and hands it back.`, "heard", target);

  part(run.state, id);
  if (undone) return expose(run, target, champion);
  const feeling = watchMood(target);
  sway(target, THING_RULES.liking * stubbornnessOf(target));
  target.talk.held = true;
  speak(run, target, "given");
  run.tell(`${target.name} is delighted, and ${feeling()}.`, "heard", target, "charm");
}
