import { tasteFor } from "../content/kinds.ts";
import { FAIR_CUT, SURE, TALK, TERMS } from "../content/numbers.ts";
import { voiceOf } from "../content/voices/index.ts";
import { sway } from "../model/moods.ts";
import { PRICE, THE_TERMS } from "../model/open-question.ts";
import { unpromisedShare } from "../model/state.ts";
import type { Terms } from "../model/talk.ts";
import { sentenceOf } from "../model/vow-words.ts";
import { forgetPromise } from "../rules/debts.ts";
import type { Parley } from "../rules/parley.ts";
import { retort, say, speak } from "../rules/speak.ts";
import type { SpeechAct } from "../content/speech-acts.ts";
import type { Clause, Intent } from "../speech/judgment.ts";
import { adviceOn } from "./advice.ts";
import { actOf, intentOf, mentionsOf, strengthOf, type Cost, type Exchange } from "./exchange.ts";
import { isStingy, priceOf, takeGift } from "./gifts.ts";
import * as Deal from "./terms.ts";
import { talkAbout } from "./topics.ts";
import { reactTo, woo } from "./woo.ts";

const OFFERING = ["bargain", "ask_join", "gold_offer"];

/** Deals with a line that offers, pays, promises or denies. Gives nothing for any other. */
export function deal(exchange: Exchange, parley: Parley): Cost | undefined {
  const { judgment, target, length } = exchange;
  const { amount, share, oath, parts = [] } = judgment;
  const by = (intent: Intent) => [judgment, ...parts].find((clause) => intentOf(clause) === intent);
  const as = (act: SpeechAct) => [judgment, ...parts].find((clause) => actOf(clause) === act);
  const currency = Deal.termsOf(target)?.price.currency;
  // A number is an offer only in a line that is about the price, or is little but the number.
  const bids =
    amount !== undefined &&
    (length === "brief" ||
      judgment.answer !== undefined ||
      mentionsOf(exchange).includes(PRICE) ||
      as("bargain") ||
      as("fair_cut"));

  const queried = queryTerms(exchange, parley);
  if (queried) return queried;
  if (
    share !== undefined &&
    (currency === "share" || as("fair_cut") || as("bargain") || as("gold_offer"))
  )
    return offerShare(exchange, parley, share);
  if (bids && currency === "share" && !by("pay")) return offerShare(exchange, parley, amount);
  const denies = by("deny") && (target.insultedBy === undefined || currency);
  if (denies && !(amount && currency === "gold")) return deny(exchange, parley);
  if (oath && by("vow") && !as("gold_offer")) return offerVow(exchange, parley);

  const sum = bids && (currency === "gold" || mentionsOf(exchange).includes(PRICE));
  const gold =
    by("pay") ??
    (amount === undefined && judgment.question === "open" ? undefined : as("gold_offer")) ??
    (sum ? judgment : undefined);
  if (gold && amount !== undefined) return offerGold(exchange, parley, gold);
  const offers = by("vow") ?? gold ?? (!judgment.question && OFFERING.includes(judgment.top));
  return (
    discussPrice(exchange, parley) ??
    (offers ? offerThing(exchange, parley) : undefined) ??
    (gold && offerGold(exchange, parley, gold))
  );
}

/** It answers a query about its terms, which still stand, or comes down a little when its own price is thrown back at it. */
function queryTerms({ run, target, judgment }: Exchange, parley: Parley): Cost | undefined {
  const { talk } = target;
  const { form, amount, question } = judgment;
  if (talk.open?.kind !== "terms") return undefined;
  const { terms } = talk.open;

  if (amount === undefined && (form === "breach" || form === "cover" || form === "conditions")) {
    retort(run, target, form);
    talk.open.text = talk.last ?? talk.open.text;
    return "haggle";
  }
  const echoes = question && terms.price.currency !== "vow" && amount === terms.price.amount;
  return echoes ? Deal.haggle(parley, terms, 0) : undefined;
}

/** It names its price when asked, explains it, or comes down a little for a grumble. */
function discussPrice(exchange: Exchange, parley: Parley): Cost | undefined {
  const { run, target, judgment } = exchange;
  const terms = Deal.termsOf(target);
  const mentions = mentionsOf(exchange);
  if (terms && mentions.includes(THE_TERMS)) Deal.propose(parley, terms);
  else if (!mentions.includes(PRICE) || (!terms && judgment.amount !== undefined)) return undefined;
  else if (terms) return terms.price.currency === "vow" ? undefined : Deal.haggle(parley, terms, 0);
  else if (!Deal.nameTerms(parley, "pass")) {
    if (target.known.includes("want")) speak(run, target, "bars");
    else talkAbout(run, target, "want");
    run.tell(`${target.name} has no price yet. ${adviceOn(target)}`, "hint");
  }
  return "haggle";
}

/** A promise of something that the game lacks, such as a mouse, is turned into terms that exist. */
function offerThing(exchange: Exchange, parley: Parley): Cost | undefined {
  const { run, target } = exchange;
  const offered = mentionsOf(exchange)
    .map((id) => voiceOf(target).subjects[id]?.offered)
    .find(Boolean);
  if (!offered) return undefined;
  const [words, currency] = offered;
  say(run, target, words);
  Deal.nameTerms(parley, Deal.bestFavour(parley, currency), currency);
  return "haggle";
}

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

/** Holds the party to a sum or a share that it has plainly promised, and has. */
export function notePromise({ run, target, judgment }: Exchange, { round }: Parley["fight"]): void {
  const { state } = run;
  const { amount, share, parts = [] } = judgment;
  const plainly = (act: "gold_offer" | "fair_cut") =>
    [judgment, ...parts].some(
      (clause) =>
        clause.heard[act] >= SURE.binding && !clause.question && intentOf(clause) !== "deny",
    );

  if (
    plainly("gold_offer") &&
    amount &&
    share === undefined &&
    amount <= state.gold &&
    priceOf(target)
  ) {
    Object.assign(target, { promisedIn: round, promisedGold: amount });
  } else if (plainly("fair_cut") && tasteFor(target, "fair_cut") > 0) {
    const cut = share ?? target.cut ?? FAIR_CUT;
    if (cut <= unpromisedShare(state)) target.cut = cut;
  }
}

const atSum = (terms: Terms, amount: number): Terms => ({
  ...terms,
  price: { currency: "gold", amount },
});

function offerGold(exchange: Exchange, parley: Parley, clause: Clause): Cost {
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
  const terms =
    open?.price.currency === "gold"
      ? open
      : Deal.termsFor(parley, Deal.bestFavour(parley, "gold"), "gold");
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
function offerShare(exchange: Exchange, parley: Parley, share: number): Cost {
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

/** A denial takes back any promise. Where gold was asked, a vow may do in its place. */
function deny({ run, target }: Exchange, parley: Parley): Cost {
  const terms = Deal.termsOf(target);
  if (terms) target.talk.open = undefined;
  speak(run, target, "denied");
  takeBackPromise(parley);
  if (terms?.price.currency === "gold") Deal.nameTerms(parley, terms.favour, "vow");
  return "haggle";
}

/** The liking that the promise earned goes with it. */
export function takeBackPromise({ run, target }: Parley): void {
  if (target.promisedIn === undefined) return;
  forgetPromise(target);
  target.liking = Math.max(0, target.liking - TALK.worth);
  run.tell(`You owe ${target.name} nothing, and it thinks the less of you.`, "heard", target);
}

function offerVow({ run, target, judgment: { oath } }: Exchange, parley: Parley): Cost {
  const { fight } = parley;
  const terms = Deal.termsOf(target);
  if (oath && terms?.price.currency === "vow" && sentenceOf(terms.price.oath) === sentenceOf(oath))
    return Deal.closeDeal(parley, terms);
  if (fight.vowed || !oath) {
    speak(run, target, "sworn");
    run.tell("You can swear one vow in a fight, and you have.", "hint");
    return "haggle";
  }
  const vow = sentenceOf(oath);
  target.talk.open = { kind: "vow", text: speak(run, target, "offersVow", { vow }), oath };
  run.tell(`Swear “${vow}”? The game will hold you to it.`, "question", target);
  return "haggle";
}
