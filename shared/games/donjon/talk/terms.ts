import { odds } from "../../../rules/d20.ts";
import { listed } from "../../../text/english.ts";
import { kindOf, type Currency } from "../content/kinds.ts";
import { PARTY_LIMIT, REGARD, TERMS } from "../content/numbers.ts";
import { isAngry, sway } from "../model/moods.ts";
import { FAVOURS, figureOf, priceInWords, termsInWords } from "../model/open-question.ts";
import { regardOf, unpromisedShare } from "../model/queries.ts";
import type { Monster } from "../model/state.ts";
import { isWantedBy } from "../content/things.ts";
import { carried, part } from "../rules/pack.ts";
import type { Favour, Price, Terms } from "../model/talk.ts";
import { sentenceOf } from "../model/vow-words.ts";
import { settle } from "../rules/debts.ts";
import type { Parley } from "../rules/parley.ts";
import { enlist, persuasionOf, standAside } from "../rules/recruit.ts";
import { speak } from "../rules/speak.ts";
import { didDeed, swear } from "../rules/vows.ts";
import { tellTreasure, tellWay, tellWeakness } from "./directions.ts";
import type { Cost } from "./exchange.ts";
import { priceOf, takeGift, takeThing } from "./gifts.ts";

const ASKING = {
  gold: "asksGold",
  share: "asksShare",
  thing: "asksThing",
  vow: "asksVow",
} as const;

export const termsOf = ({ talk: { open } }: Monster): Terms | undefined =>
  open?.kind === "terms" ? open.terms : undefined;

/** Names a price that the party can pay, if there is one at which it would do this. Tells whether it did. */
export function nameTerms(parley: Parley, favour: Favour, wanted?: Currency): boolean {
  const open = termsOf(parley.target);
  // A price that it has named does not go up for being asked again.
  const stands = open?.favour === favour && open.price.currency === (wanted ?? open.price.currency);
  const terms = stands ? open : termsFor(parley, favour, wanted);
  if (terms) propose(parley, terms);
  return terms !== undefined;
}

/** The most that it would do now in return for this currency. */
export function bestFavour(parley: Parley, currency: Price["currency"]): Favour {
  const favour = currency === "share" ? "join" : "pass";
  return wouldGrant(parley, favour, currency) ? favour : "goodwill";
}

export function termsFor(parley: Parley, favour: Favour, wanted?: Currency): Terms | undefined {
  const { run, target } = parley;
  const thing =
    wanted || target.talk.deniedThing
      ? undefined
      : carried(run.state).find((id) => isWantedBy(id, target));
  if (thing && (favour === "pass" || favour === "join") && wouldGrant(parley, favour, "thing"))
    return { price: { currency: "thing", thing }, favour, least: 0, lowOffers: [] };

  const { asks } = kindOf(target);
  const first = wanted ?? (favour === "join" ? asks.joining : asks.favour);
  for (const currency of first === "share" && favour !== "join" ? [] : ([first, "vow"] as const)) {
    const price = wouldGrant(parley, favour, currency) && priceIn(parley, currency, favour);
    if (!price) continue;
    const least = Math.ceil((figureOf(price) ?? 0) * TERMS.least);
    return { price, favour, least, lowOffers: [] };
  }
  return undefined;
}

export function wouldGrant(
  { run: { state }, target }: Parley,
  favour: Favour,
  currency: Price["currency"],
): boolean {
  if (favour !== "pass" && favour !== "join") return true;
  if (isAngry(target) || target.rank === "champion") return false;
  if (favour === "pass") return shortfallOf(target) <= TERMS.buys[currency];
  const tempted =
    (currency === "share" || currency === "thing") && regardOf(target) >= TERMS.shareTempts;
  return (
    state.party.length < PARTY_LIMIT &&
    (tempted || odds(persuasionOf(state, target)) >= TERMS.joinOdds)
  );
}

/** Those whom a deal for the way past also binds. */
const kinOf = ({ fight, target }: Parley): Monster[] =>
  fight.monsters.filter(
    (other) => other !== target && other.kind === target.kind && !isAngry(other),
  );

const shortfallOf = (monster: Monster): number => Math.max(0, REGARD.letsPass - regardOf(monster));

function priceIn(parley: Parley, currency: Currency, favour: Favour): Price | undefined {
  const {
    run: { state },
    fight,
    target,
  } = parley;
  if (currency === "vow") {
    const oath = { will: false, deed: "kill", whom: target.kind } as const;
    const sworn = state.vows.some((vow) => sentenceOf(vow) === sentenceOf(oath));
    return fight.vowed || sworn ? undefined : { currency, oath };
  }
  if (currency === "share")
    return unpromisedShare(state) >= TERMS.share ? { currency, amount: TERMS.share } : undefined;

  const toll =
    favour === "pass"
      ? shortfallOf(target) * TERMS.tollAPoint + kinOf(parley).length * TERMS.tollAKin
      : 0;
  const full = Math.ceil((priceOf(target) ?? Infinity) * (TERMS.gold[favour] + toll));
  return full * TERMS.least <= state.gold
    ? { currency, amount: Math.min(full, state.gold) }
    : undefined;
}

/** Puts terms on the table, in its asking words or as an answer to an offer. */
export function propose(parley: Parley, terms: Terms, how?: "counters" | "accepts"): void {
  const { run, fight, target } = parley;
  const { price, favour } = terms;
  const offer = priceInWords(price);
  const text = speak(run, target, how ?? ASKING[price.currency], {
    offer,
    share: offer,
    gold: figureOf(price) ?? "",
    vow: price.currency === "vow" ? sentenceOf(price.oath) : "",
    boon: FAVOURS[favour][0],
  });
  target.talk.open = { kind: "terms", text, terms };
  run.tell(`${target.name}'s terms: ${termsInWords(terms)}.`, "question", target);
  if (favour === "goodwill")
    run.tell("That is only a gift: it has not promised to let you pass.", "hint");
  if (favour === "pass" && fight.monsters.length > 1) {
    const kin = kinOf(parley).map(({ name }) => name);
    run.tell(
      `${target.name} speaks ${kin.length > 0 ? `for ${listed(kin)} too` : "only for itself"}.`,
      "hint",
    );
  }
}

/** Answers the party's figure: it agrees and waits for a handshake, comes down a little, or gives up. */
export function haggle(parley: Parley, terms: Terms, amount: number): Cost {
  const { run, target } = parley;
  const { price, least, lowOffers } = terms;
  if (!("amount" in price)) return "haggle";

  if (amount > (lowOffers.findLast(Boolean) ?? Infinity)) speak(run, target, "better");
  if (amount >= least) {
    propose(parley, { ...terms, price: { ...price, amount } }, "accepts");
  } else if (lowOffers.length >= TERMS.lowOffers) {
    target.talk.open = undefined;
    sway(target, -0.5);
    speak(run, target, "noDeal");
    return "turn";
  } else {
    const counter = { ...price, amount: Math.ceil((price.amount + least) / 2) };
    propose(parley, { ...terms, price: counter, lowOffers: [...lowOffers, amount] }, "counters");
  }
  return "haggle";
}

/** The party pays, and the monster keeps its side. */
export function closeDeal(parley: Parley, { price, favour }: Terms): Cost {
  const { run, fight, target } = parley;
  const { state } = run;
  target.talk.open = undefined;
  const lapsed =
    (price.currency === "gold" && price.amount > state.gold) ||
    (price.currency === "share" && price.amount > unpromisedShare(state)) ||
    (price.currency === "thing" && !state.pack[price.thing]) ||
    (price.currency === "vow" && fight.vowed);
  if (lapsed || (favour === "join" && state.party.length >= PARTY_LIMIT)) {
    speak(run, target, lapsed ? "short" : "noDeal");
    run.tell(
      lapsed ? "You no longer have that to give." : "The party is full: it holds six.",
      "hint",
    );
    return "unsure";
  }

  pay(parley, price, favour);
  if (favour === "way") tellWay(run, target);
  else if (favour === "treasure") tellTreasure(run, target);
  else if (favour === "weakness") tellWeakness(run, target);
  else if (favour === "pass")
    for (const monster of [target, ...kinOf(parley)]) standAside(run, fight, monster);
  else if (favour === "join") {
    speak(run, target, "joins");
    enlist(run, fight, target);
  }
  return "turn";
}

function pay(parley: Parley, price: Price, favour: Favour): void {
  const { run, target } = parley;
  if (price.currency === "vow") {
    swear(parley, price.oath, favour === "goodwill" ? undefined : true);
  } else if (price.currency === "thing") {
    if (favour === "goodwill") return takeThing(parley, price.thing);
    part(run.state, price.thing);
    run.tell(`You hand ${target.name} ${priceInWords(price)}.`, "change", target);
  } else if (price.currency === "share") {
    target.cut = price.amount;
    run.tell(
      `You shake on it: ${target.name} has ${price.amount}% of the loot for as long as it is with you.`,
      "change",
      target,
    );
  } else if (favour === "goodwill") {
    takeGift(parley, price.amount);
  } else {
    run.state.gold -= price.amount;
    settle(run.state, target);
    sway(target, 1);
    run.tell(`You pay ${target.name} ${price.amount} gold.`, "change", target);
    didDeed(run, "give gold to", target.kind);
  }
}
