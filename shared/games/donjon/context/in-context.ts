import { isWantedBy, THING_IDS, thingOf, type ThingId } from "../content/things.ts";
import { isTopic } from "../content/topics.ts";
import { A_GRUDGE, FOR, IN_JEST, PRICE, THE_TERMS } from "../model/open-question.ts";
import { addressedOf } from "../model/queries.ts";
import type { DonjonState, Monster } from "../model/state.ts";
import { plainly, type Judgment } from "../speech/judgment.ts";
import { namedIn } from "./addressee.ts";
import { borneOut } from "./borne-out.ts";
import { has, opensWith, stemsOf } from "./cues.ts";
import { echoOf } from "./echo.ts";
import { followUpIn } from "./follow-up.ts";
import { answerIn, CONSENT, REFUSAL } from "./given-answer.ts";
import { formOf } from "./line-form.ts";
import { mentionedIn } from "./mentions.ts";
import { withSaying } from "./saying.ts";
import { contentOf, wordingOf, type Wording } from "./wording.ts";

const ASKS_PRICE =
  "it cost, the cost, your price, the price, is the toll, what's the toll, how much do you want, how much to, how much for, how much is it, how much gold, how much would, name a price, would you take, would you accept, name your price, name your terms, name your wage, opening offer, your offer, let's haggle, a discount, any discount, your terms, earn passage, to get past, we get past, take to let us, do to pass";
const ASKS_USE =
  "spent, spend, toll for, toll go, used for, goes to, you earn, you make, you get paid, you carry, you have";
const HAGGLES =
  "all our money, all our gold, all we have, all i have, all we've got, too much, too high, steep, too expensive, so expensive, bit expensive, that's expensive, pricey, cheaper, lower, less, discount, robbery, rip off, ripoff, better price, that much, how about, what about, make it, offer, i can do, i'll do, meet me, give you, last time, gone up, went up";
/** With one of these, a sum is an offer and not a gift. */
const CONDITIONS =
  "gold and let, coins and let, gold if, coins if, gold to let, gold to pass, gold for, in exchange, in return, if you let, if you join, gold instead, coins instead";
/** While terms are open, a number in a line this short is a bid. */
const BID_WORDS = 6;
const ABOUT_TERMS =
  "goodwill, good opinion, do i get, do we get, if i pay, if we pay, if i swear, terms, vow, oath";
const OFFERS =
  "have a, have this, have some, have my, have our, is yours, it's yours, you want the, take, give, here, want a, want this, want some, like a, like this, like some, for you, trade, swap, how about, what about, offer";
const WITHHOLDS = /\b(?:(?<!or )not|can'?t|won'?t|don'?t|never|your)\b/i;
const SECOND_PERSON = "you, your, you're, yours, u, ur, thou, thy";
const OTHERS_PRESENT =
  "he, she, him, her, they, them, that, it, slime, goblin, bandit, snake, rock, dragon";
const JOINING =
  "join, with us, work for us, work for me, be our, our team, our party, our crew, hire you, your wage, come along";
const PASSING =
  "let us, let me by, let me pass, let me through, get past, to pass, stand aside, step aside, all go home, look the other way";
const GRUDGES =
  "mad at, angry at, angry with, cross with, upset with, hard feelings, forgive me, forgive us, are we good, are we cool, are we ok, you still mad, you still angry, you still upset, a grudge";
const JESTING = "lol, haha, hahaha, lmao, jk, just kidding, be great, be good at, be amazing";
/** A remark that ends by asking for agreement is still a remark. */
const TAG = /^[^?]*(?:[,.]|yourself|me|us) +(?:ok|okay|deal|alright|yeah)\?+$/i;
const ONE_COIN = /\ba (\w+ ){0,2}coin\b/i;
/** A question that the line goes on to answer itself. */
const RIDDLE =
  /^\W*(?:(?:why|what|how)\b[^?]+\? +(?:because|cos|so they|so it|so he|to get)\b|(?:what do you call an? |what'?s an? \w+'?s fav|why did the |why don'?t \w+s )[^?]+\? +[^?]+$)/i;

/** Adds what depends on who is listening: whom the line calls, which answer it gives, and what it is about. */
export function inContext(state: DonjonState, text: string, judged: Judgment): Judgment {
  const named = namedIn(state, text);
  const hearer = named ?? addressedOf(state);
  if (!hearer) return judged;
  if (RIDDLE.test(text))
    return { ...plainly("joke"), by: judged.by, ...(named && { named: named.id }) };

  if (judged.question === "yes-no" && TAG.test(text))
    return inContext(state, text, { ...judged, question: undefined });

  const asks = judged.question !== undefined;
  const wording = wordingOf(text, asks);
  const counted = withSum(judged, wording, hearer);
  const heard = withSaying(borneOut(counted, wording), state, hearer);
  const answer = heard.answer ?? answerIn(wording, heard, hearer);
  const { subjects, mentions, loose } = mentionedIn(wording, heard, hearer);
  const form = takesItsSide(wording, heard, mentions)
    ? "sides"
    : formOf(text, wording, asks, state, hearer);
  const about = [...new Set([...(heard.subjects ?? []), ...subjects])];
  const followUp = followUpIn(wording, heard, about, hearer);
  const pricesSubject =
    heard.amount === undefined && about.some((id) => id !== "toll" && !isTopic(id));
  const dealings = pricesSubject && asks ? [] : dealingsIn(wording, heard, hearer);
  const grudge = asks && has(GRUDGES, wording.whole) ? [A_GRUDGE] : [];
  const touched = [
    ...grudge,
    ...(heard.mentions ?? []),
    ...dealings,
    ...mentions,
    ...mannerOf(wording, heard),
  ];
  const personal = isPersonal(wording, asks, hearer);
  const echo = personal && heard.question === "yes-no" && echoOf(wording, state.recent.slice(-2));
  const thing = thingOfferedIn(wording, state, hearer);
  return {
    ...heard,
    ...(loose && { loose }),
    ...(thing && { thing }),
    ...(echo && { echo }),
    ...(named && { named: named.id }),
    ...(answer !== undefined && { answer }),
    ...(about.length > 0 && { subjects: about }),
    ...(touched.length > 0 && { mentions: touched }),
    ...(form && { form }),
    ...(followUp && { followUp }),
    ...(personal && { personal }),
  };
}

/** "A coin" is one. "Ninety cousins?" is no sum, when it has only just spoken of them. */
function withSum(judged: Judgment, { text, whole }: Wording, { talk }: Monster): Judgment {
  if (ONE_COIN.test(text)) return { amount: 1, ...judged };
  const [first, second = ""] = whole.trim().split(" ");
  const echoes =
    judged.question &&
    !has("gold, coins", whole) &&
    stemsOf(talk.last ?? "").includes(` ${first} ${second} `);
  return echoes && contentOf(second).length > 0 ? { ...judged, amount: undefined } : judged;
}

function thingOfferedIn(
  { whole, text }: Wording,
  { pack }: DonjonState,
  hearer: Monster,
): ThingId | undefined {
  if (!has(OFFERS, whole) || WITHHOLDS.test(text)) return undefined;
  return THING_IDS.find((id) => pack[id] && isWantedBy(id, hearer) && has(thingOf(id).cues, whole));
}

/** Hard words about its boss or whoever wronged it, with none for "you". */
function takesItsSide({ whole }: Wording, { top }: Judgment, mentions: string[]): boolean {
  return (
    top === "insult" &&
    !has(SECOND_PERSON, whole) &&
    mentions.some((id) => id === "boss" || id === "grievance")
  );
}

function mannerOf({ whole }: Wording, { top }: Judgment): string[] {
  const hostile = top === "insult" || top === "threat";
  const purpose = has(JOINING, whole) ? [FOR.join] : has(PASSING, whole) ? [FOR.pass] : [];
  return hostile && has(JESTING, whole) ? [IN_JEST] : purpose;
}

function dealingsIn(
  { whole, words, question }: Wording,
  heard: Judgment,
  { talk }: Monster,
): string[] {
  const asks = heard.question !== undefined;
  const short = words <= BID_WORDS && heard.intent === "none";
  const bids = talk.open?.kind === "terms" && (short || /^ \d/.test(whole));
  const tenders =
    !asks &&
    heard.intent !== "pay" &&
    (bids || (heard.intent === "none" && has("gold, coins", whole)));
  const asksPrice = has(ASKS_PRICE, whole) && !has(ASKS_USE, whole);
  const ventures = talk.open?.kind === "terms" && question.split(" ").length <= 3 && asks;
  if (
    heard.amount !== undefined &&
    (tenders ||
      ventures ||
      has(CONDITIONS, whole) ||
      (has(HAGGLES, whole) && has("gold, coins", whole)))
  )
    return [PRICE];
  if (talk.open?.kind !== "terms")
    return (asks || has("name your, let's haggle", whole)) && asksPrice ? [PRICE] : [];
  if (has(HAGGLES, whole)) return [PRICE];
  const half =
    !asks &&
    opensWith("yes, sure, fine, alright", whole.replace(/^ (haha|lol|ugh|hm|well|oh) /, " "));
  return half || (asks ? asksPrice || has(ABOUT_TERMS, whole) : has(`${CONSENT},${REFUSAL}`, whole))
    ? [THE_TERMS]
    : [];
}

function isPersonal(
  { focus, words }: Wording,
  asks: boolean,
  { talk: { last = "" } }: Monster,
): boolean {
  const said = focus.join("");
  return (
    words <= 4 ||
    has(`${SECOND_PERSON},${OTHERS_PRESENT}`, said) ||
    (!asks && has("i, we, us, me, my", said)) ||
    contentOf(said).some((word) => stemsOf(last).includes(` ${word} `))
  );
}
