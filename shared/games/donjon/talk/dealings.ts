import { voiceOf } from "../content/voices/index.ts";
import { figureOf, PRICE, THE_TERMS } from "../model/open-question.ts";
import type { Parley } from "../rules/parley.ts";
import { retort, say, speak } from "../rules/speak.ts";
import type { SpeechAct } from "../content/speech-acts.ts";
import type { Intent } from "../speech/judgment.ts";
import { adviceOn } from "./advice.ts";
import { actOf, intentOf, mentionsOf, type Cost, type Exchange } from "./exchange.ts";
import { offerCarried, offerGold, offerShare } from "./payments.ts";
import { deny, offerVow } from "./promises.ts";
import { askedFor } from "./purpose.ts";
import { askToJoin } from "./requests.ts";
import * as Deal from "./terms.ts";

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

  if (judgment.thing && currency !== "thing") return offerCarried(exchange, parley, judgment.thing);
  const queried = queryTerms(exchange, parley);
  if (queried || judgment.form === "paid") return queried;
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
  // "Do they pay you?" offers nothing.
  const asksAbout =
    amount === undefined &&
    (judgment.question === "open" ||
      (judgment.question && (judgment.subjects ?? judgment.followUp?.sure)));
  const gold = asksAbout
    ? undefined
    : (by("pay") ?? as("gold_offer") ?? (sum ? judgment : undefined));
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

  const queries = amount === undefined && (form === "breach" || form === "conditions");
  if (queries || form === "cover" || form === "paid") {
    retort(run, target, form);
    talk.open.text = talk.last ?? talk.open.text;
    return "haggle";
  }
  const echoes = question && amount !== undefined && amount === figureOf(terms.price);
  return echoes ? Deal.haggle(parley, terms, 0) : undefined;
}

/** It names its price when asked, explains it, or comes down a little for a grumble. */
function discussPrice(exchange: Exchange, parley: Parley): Cost | undefined {
  const { run, target, judgment } = exchange;
  const terms = Deal.termsOf(target);
  const mentions = mentionsOf(exchange);
  if (terms && mentions.includes(THE_TERMS)) Deal.propose(parley, terms);
  else if (!mentions.includes(PRICE) || (!terms && judgment.amount !== undefined)) return undefined;
  else if (terms) return "amount" in terms.price ? Deal.haggle(parley, terms, 0) : undefined;
  else if (!Deal.nameTerms(parley, askedFor(exchange) ?? "pass")) {
    speak(run, target, askedFor(exchange) === "join" ? "refuses" : "bars");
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
  if (askedFor(exchange) === "join") return askToJoin(parley);
  const [words, currency] = offered;
  say(run, target, words);
  Deal.nameTerms(parley, Deal.bestFavour(parley, currency), currency);
  return "haggle";
}
