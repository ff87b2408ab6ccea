import { tasteFor } from "../content/kinds.ts";
import { FAIR_CUT, SURE, TALK } from "../content/numbers.ts";
import { unpromisedShare } from "../model/queries.ts";
import { sentenceOf } from "../model/vow-words.ts";
import { forgetPromise } from "../rules/debts.ts";
import type { Parley } from "../rules/parley.ts";
import { speak } from "../rules/speak.ts";
import { intentOf, type Cost, type Exchange } from "./exchange.ts";
import { priceOf } from "./gifts.ts";
import * as Deal from "./terms.ts";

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

/** A denial takes back any promise. Where gold was asked, a vow may do in its place. */
export function deny({ run, target }: Exchange, parley: Parley): Cost {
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

export function offerVow({ run, target, judgment: { oath } }: Exchange, parley: Parley): Cost {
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
