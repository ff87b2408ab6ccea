import { tasteFor } from "../content/kinds.ts";
import { SURE, TALK, TERMS } from "../content/numbers.ts";
import type { ThingId } from "../content/things.ts";
import { sway } from "../model/moods.ts";
import { PRICE } from "../model/open-question.ts";
import { unpromisedShare } from "../model/queries.ts";
import type { Terms } from "../model/talk.ts";
import type { Parley } from "../rules/parley.ts";
import { speak } from "../rules/speak.ts";
import type { Clause } from "../speech/judgment.ts";
import { mentionsOf, strengthOf, type Cost, type Exchange } from "./exchange.ts";
import { isStingy, priceOf, takeGift, takeThing } from "./gifts.ts";
import { askedFor, purposeOf, refusePurpose } from "./purpose.ts";
import * as Deal from "./terms.ts";
import { reactTo, woo } from "./woo.ts";

/** The choice `gold`: it meets terms in gold if it is enough, and is otherwise a gift. */
export function giveGold(parley: Parley, amount: number): void {
  const { run, fight, hero, target } = parley;
  const terms = Deal.termsOf(target);
  fight.truce = true;
  run.tell(`${hero.name} offers ${target.name} ${amount} gold.`, "said", hero);
  if (terms?.price.currency === "gold" && amount >= terms.least)
    Deal.closeDeal(parley, atSum(terms, amount));
  else takeGift(parley, amount);
}

/** The choice `give-…`: it meets terms that ask for that thing, and is otherwise a present. */
export function giveThing(parley: Parley, id: ThingId): void {
  const terms = Deal.termsOf(parley.target);
  if (terms?.price.currency === "thing" && terms.price.thing === id) Deal.closeDeal(parley, terms);
  else takeThing(parley, id);
}

/** Words that offer a thing put it on the table, as terms. */
export function offerCarried(exchange: Exchange, parley: Parley, thing: ThingId): Cost {
  const refused = refusePurpose(exchange, parley, "thing");
  if (refused) return refused;
  const favour = purposeOf(exchange, parley, "thing");
  Deal.propose(parley, { price: { currency: "thing", thing }, favour, least: 0, lowOffers: [] });
  return "haggle";
}

const atSum = (terms: Terms, amount: number): Terms => ({
  ...terms,
  price: { currency: "gold", amount },
});

export function offerGold(exchange: Exchange, parley: Parley, clause: Clause): Cost {
  const { run, target, judgment } = exchange;
  const { amount } = judgment;
  const { gold } = run.state;
  if (priceOf(target) === undefined) {
    takeGift(parley, 0);
    return "haggle";
  }
  if (gold === 0 || (amount ?? 0) > gold)
    return cannotAfford(exchange, `The party has only ${gold} gold.`);

  const open = Deal.termsOf(target);
  const goesOn =
    open?.price.currency === "gold" && open.favour === (askedFor(exchange) ?? open.favour);
  const refused = goesOn ? undefined : refusePurpose(exchange, parley, "gold");
  if (refused) return refused;
  const terms = goesOn ? open : Deal.termsFor(parley, purposeOf(exchange, parley, "gold"), "gold");
  const priced = terms?.price.currency === "gold" ? terms : undefined;
  const plain = clause === judgment && !clause.question && !mentionsOf(exchange).includes(PRICE);
  const pays = plain && clause.intent === "pay" && clause.certainty >= SURE.binding;

  if (!amount) return promiseSomeGold(exchange, parley, clause, priced);
  const meets =
    priced === open &&
    priced?.price.currency === "gold" &&
    amount === priced.price.amount &&
    clause.intent === "pay" &&
    !clause.question;
  if (priced && priced === open && (meets || (pays && amount >= priced.least)))
    return Deal.closeDeal(parley, atSum(priced, amount));
  if (pays && priced !== open) return giveAtOnce(parley, amount);
  if (priced) return Deal.haggle(parley, priced, amount);
  if (isStingy(target, amount)) {
    speak(run, target, "noDeal");
    run.tell(`${target.name} would want far more than that. You keep your gold.`, "hint");
    return "haggle";
  }
  Deal.propose(
    parley,
    { price: { currency: "gold", amount }, favour: "goodwill", least: amount, lowOffers: [] },
    "accepts",
  );
  return "haggle";
}

function giveAtOnce(parley: Parley, amount: number): Cost {
  takeGift(parley, amount);
  return "turn";
}

/** Gold with no figure pleases it, and it names one. A plain promise is then owed until it is paid or taken back. */
function promiseSomeGold(
  exchange: Exchange,
  parley: Parley,
  clause: Clause,
  terms: Terms | undefined,
): Cost {
  const { target } = exchange;
  const promises =
    clause.heard.gold_offer >= SURE.binding && !clause.question && clause.intent !== "pay";
  if (promises && terms) {
    woo(exchange, clause);
    if (tasteFor(target, "gold_offer") > 0) target.promisedIn ??= parley.fight.round;
  }
  if (terms) Deal.propose(parley, terms);
  else
    return cannotAfford(
      exchange,
      `${target.name} would want more than the party's ${exchange.run.state.gold} gold.`,
    );
  return promises ? "turn" : "haggle";
}

/** Only a larger share than any before it earns more liking. */
export function offerShare(exchange: Exchange, parley: Parley, share: number): Cost {
  const { run, target, judgment } = exchange;
  const left = unpromisedShare(run.state);
  const open = Deal.termsOf(target);
  if (share > left)
    return cannotAfford(exchange, `The party has only ${left}% of the loot to give.`);
  if (open?.price.currency !== "share" && tasteFor(target, "fair_cut") <= 0) {
    reactTo(exchange, { ...judgment, top: "fair_cut" });
    return "turn";
  }

  const { bestShare = 0 } = target.talk;
  const worth = (parts: number) => Math.min(1.5, parts / TERMS.share);
  const gain = Math.max(0, worth(share) - worth(bestShare));
  target.talk.bestShare = Math.max(share, bestShare);
  if (gain > 0)
    sway(target, TALK.worth * tasteFor(target, "fair_cut") * gain * strengthOf(exchange));

  const terms = open?.price.currency === "share" ? open : Deal.termsFor(parley, "join", "share");
  const haggling = terms?.price.currency === "share" && terms.lowOffers.length > 0;
  if (bestShare > 0 && share > bestShare && !haggling) speak(run, target, "better");
  else if (terms?.price.currency !== "share") speak(run, target, "fair_cut");

  if (terms?.price.currency !== "share") {
    run.tell(
      `${target.name} likes the sound of ${share}%, but is not ready to come with you. Nothing is promised.`,
      "heard",
      target,
    );
    return "turn";
  }
  const cost = Deal.haggle(parley, terms, share);
  return gain > 0 ? "turn" : cost;
}

function cannotAfford({ run, target }: Exchange, why: string): Cost {
  speak(run, target, "short");
  run.tell(`${why} Nothing is paid or owed.`, "hint");
  return "unsure";
}
