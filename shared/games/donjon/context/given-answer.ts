import { openQuestionOf, type Expected } from "../model/open-question.ts";
import type { Monster } from "../model/state.ts";
import type { Judgment } from "../speech/judgment.ts";
import { endsWith, has, opensWith, stemsOf, weightOf } from "./cues.ts";
import type { Wording } from "./wording.ts";

const YES =
  "yes, yeah, yep, yup, aye, sure, ok, okay, of course, deal, agreed, fine, alright, all right, absolutely, definitely, certainly, indeed, done, i do, i will, i did, we do, we will, we are, i am, why not, go on then, sounds good, sounds fair";
const NO =
  "no, nope, nah, never, not really, not at all, of course not, absolutely not, certainly not, definitely not, i do not, i don't, i will not, i won't, i did not, i didn't, i am not, i'm not, we do not, we don't, we will not, we won't, we are not, we aren't";
const UNSURE =
  "no idea, no clue, not sure, i'm not sure, i am not sure, i don't know, i do not know, we don't know, dunno, maybe, perhaps, i give up, hard to tell, hard to say, can't tell, i can't tell, i can't see";

/** These are about a deal wherever they come in a line. */
export const CONSENT =
  "deal, done, here's your, shake, agreed, i agree, i accept, we accept, i'll pay, we'll pay, here you go, there you go, take it, you got it, you win, it is then, take the, i swear, we swear, i promise, we promise, my word, our word, cross my heart, go on then, you're on, sounds good, sounds fair, i meant it";
export const REFUSAL =
  "no deal, no way, no thanks, forget it, not paying, won't pay, not interested, no chance";
const ASSENT = "yes, yeah, ok, okay, fine, sure, alright";
/** Even beside the very price, these withhold consent. */
const RESERVATIONS =
  "if, unless, not, don't, won't, can't, never, no deal, no way, later, first, too much, too steep";
/** A yes with one of these in it agrees to nothing yet. */
const HEDGES =
  "but, if, unless, not, no, first, only, maybe, later, don't, won't, can't, never, bad, terrible";
/** A line that ends in one of these agrees, whatever grumbling came first, unless it sets a condition. */
const LAST_WORD =
  "but sure, but fine, but ok, but yes, sure yes, but deal, bargain done, fine deal, ok deal, so yes, i promise, we promise, i swear, we swear, it's a deal, you have a deal, got a deal";
const CONDITIONAL = "if, unless, only, should i, must i, do i, can i, why, what, not, never, won't";
/** The most words in which assent, and consent, are taken without the listener's agreeing. */
const MOST_WORDS = { assent: 4, consent: 12 };
const ASKING =
  "do you, did you, have you, are you, can you, could you, will you, would you, can i, can we, is there";
/** A yes, a comma, and then a grumble or a joke. */
const GRUDGING =
  /^\W*(?:(?:ugh|oh|argh|haha|lol)\W+)?(?:ok done|of course|yes|yeah|sure|fine|ok|okay|alright|deal|done)[,.!] \D*$/i;
const HAGGLING = "too, less, lower, cheaper, how about, tell me, what, who, why, instead";
/** A sentence that is nothing but a yes. */
const OUTRIGHT = /^\W*(?:(?:ok|okay|fine|oh|alright|sure)\W+)*(?:yes|deal)[.!]/i;
/** "Deal, but I'm not shaking your hand" is a deal, unless there are strings to it. */
const WITH_A_QUIP = /^\W*(?:deal|fi+ne|yes|ok deal)[,.!]* but (?:i|we|can we|no)\b/i;
const STRINGS = "if, unless, only, first, later, pay, gold, coins, swear, promise, can't, share";
/** To a vow, these are a yes. */
const DISAVOWAL = "i'd never, i would never, we'd never, we would never, dream of it, no problem";
const LIKELY = 0.6;

/** Which of the answers to its open question a line gives. */
export function answerIn(wording: Wording, heard: Judgment, hearer: Monster): number | undefined {
  const answers = openQuestionOf(hearer)?.answers ?? [];
  const kind = hearer.talk.open?.kind;
  const reply =
    kind === "question" ? replyIn(wording, heard) : bindingReplyIn(wording, heard, hearer);
  const byReply = answers.find(({ intent }) => intent !== undefined && intent === reply);
  const given = kind === "question" ? toQuestion(wording, heard, answers, byReply) : byReply;
  return given && answers.indexOf(given);
}

function toQuestion(
  { whole, words }: Wording,
  heard: Judgment,
  answers: Expected[],
  byReply?: Expected,
) {
  // "A sock?" is a guess, and "Where did you get the sock?" is not.
  const { question } = heard.parts?.[0] ?? heard;
  const asksBack =
    question === "open"
      ? words > 2 && !has("is it", whole)
      : question && words > 3 && opensWith(ASKING, whole);
  if (asksBack) return undefined;

  const weight = ({ cues = "", say }: Expected) =>
    weightOf(cues, whole) + (stemsOf(say) === whole ? whole.length : 0);
  const [cued] = answers
    .filter((answer) => weight(answer) > 0)
    .sort((a, b) => weight(b) - weight(a));
  const figure = heard.amount ?? heard.share ?? NaN;
  return (
    (cued?.intent && byReply ? byReply : cued) ??
    answers.find(({ range }) => range && figure >= range[0] && figure <= range[1]) ??
    byReply ??
    answers.find(({ acts }) => acts?.includes(heard.top) && heard.heard[heard.top] >= LIKELY)
  );
}

function replyIn({ whole }: Wording, heard: Judgment): Expected["intent"] {
  if (opensWith(UNSURE, whole)) return "unsure";
  if (opensWith(NO, whole)) return "no";
  if (opensWith(YES, whole)) return "yes";

  const { intent, certainty } = heard.parts?.[0] ?? heard;
  if (certainty < LIKELY) return undefined;
  if (intent === "deny") return "no";
  return intent === "yes" || intent === "no" || intent === "unsure" ? intent : undefined;
}

/** A yes that pays, swears or offends must be plain. */
function bindingReplyIn(
  wording: Wording,
  heard: Judgment,
  { talk: { open } }: Monster,
): Expected["intent"] {
  const { whole, words } = wording;
  const reply = replyIn(wording, heard);
  const sworn = endsWith(LAST_WORD, whole) && !has(REFUSAL, whole) && !has(CONDITIONAL, whole);
  const outright =
    (OUTRIGHT.test(wording.text) && !has("if, unless, only, but", whole)) ||
    (WITH_A_QUIP.test(wording.text) && !has(`${HAGGLING},${STRINGS}`, whole));
  if (
    sworn ||
    (outright &&
      heard.question !== "open" &&
      !wording.text.trimEnd().endsWith("?") &&
      heard.amount === undefined) ||
    (!heard.question && has("i promise no, i swear no", whole))
  )
    return "yes";
  const price = open?.kind === "terms" ? open.terms.price : undefined;
  const vows = open?.kind === "vow" || price?.currency === "vow";
  if (
    vows &&
    !heard.question &&
    has(DISAVOWAL, whole) &&
    !has("swear, promise, agree, but, if", whole)
  )
    return "yes";
  const namesPrice = price && "amount" in price && (heard.share ?? heard.amount) === price.amount;
  if (
    namesPrice &&
    has(`${ASSENT},${CONSENT},here's,here is,it is`, whole) &&
    !has(RESERVATIONS, whole) &&
    (heard.question !== "yes-no" || !wording.text.trimEnd().endsWith("?"))
  )
    return "yes";
  if (reply === "no" || has(REFUSAL, whole)) return "no";
  if (heard.question || has(HEDGES, whole.replace(" why not ", " "))) return undefined;

  const plain =
    (open?.kind !== "doubt" && GRUDGING.test(wording.text) && !has(HAGGLING, whole)) ||
    (has(CONSENT, whole) && words <= MOST_WORDS.consent) ||
    ((reply === "yes" || has(ASSENT, whole)) && words <= MOST_WORDS.assent) ||
    (heard.intent === "yes" && heard.certainty >= LIKELY);
  return plain ? "yes" : undefined;
}
