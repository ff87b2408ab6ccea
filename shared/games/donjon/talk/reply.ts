import type { FormId } from "../content/forms.ts";
import { SURE } from "../content/numbers.ts";
import { isNeed, isTopic } from "../content/topics.ts";
import { questionOf } from "../content/voices/index.ts";
import type { Question } from "../content/voice.ts";
import { ageHooks } from "../model/hooks.ts";
import { isAngry } from "../model/moods.ts";
import { IN_JEST, THE_TERMS } from "../model/open-question.ts";
import { hearersOf } from "../model/queries.ts";
import { say, speak } from "../rules/speak.ts";
import type { Intent } from "../speech/judgment.ts";
import { confirm, takeAnswer } from "./answers.ts";
import { deal } from "./dealings.ts";
import {
  actOf,
  hostilityOf,
  intentOf,
  isAsking,
  isToItsTaste,
  mentionsOf,
  type Cost,
  type Exchange,
} from "./exchange.ts";
import { followUp } from "./follow-ups.ts";
import { meetNeed, needMetBy } from "./needs.ts";
import { doubt, offend } from "./pressure.ts";
import { answerQuestion } from "./questions.ts";
import { asksFavour, isRequest, request } from "./requests.ts";
import { answerSaying } from "./sayings.ts";
import { smallTalk } from "./small-talk.ts";
import { woo } from "./woo.ts";

/** A line with one of these intents is never only an answer. */
const WEIGHTIER: Intent[] = ["pay", "farewell"];

/** Lines of these shapes name violence or blame, and mean none. */
const PEACEABLE: FormId[] = [
  "sides",
  "reassure",
  "complaint",
  "weakness",
  "absent",
  "bereaved",
  "paid",
  "perform",
  "callOff",
  "corrects",
];

/**
 * @idea The first rule that fits: A line is tried as an answer, as hostile, as meeting a need, as a deal, as a
 * follow-up, as a request, and last as small talk. The most particular reading comes first, so a vague one never
 * overrules it.
 */
export function reply(exchange: Exchange): Cost {
  const { run, target, parley, judgment, length } = exchange;
  if (judgment.senseless || length === "rambling") {
    speak(run, target, judgment.senseless ? "gibberish" : "rambled");
    return "unsure";
  }

  const { talk } = target;
  const { open, last } = talk;
  const question = open?.kind === "question" ? questionOf(target, open.id) : undefined;
  const justAsked = question?.text === last ? question : undefined;
  if (open?.kind !== "terms") talk.open = undefined;
  for (const hearer of hearersOf(run.state)) ageHooks(hearer);

  const cost =
    (open && open.kind !== "question" ? confirm(exchange, open) : asAnswer(exchange, question)) ??
    asHostile(exchange, justAsked !== undefined) ??
    asGuess(exchange, justAsked) ??
    asMeetingNeed(exchange) ??
    asSameSaying(exchange) ??
    (parley && deal(exchange, parley)) ??
    asFollowUp(exchange) ??
    asRequest(exchange) ??
    smallTalk(exchange, justAsked);

  const [, second] = judgment.parts ?? [];
  const cleared = open?.kind === "doubt" && cost === "answer" && judgment.answer !== undefined;
  const further = second ?? (asksFavour(judgment) ? judgment : undefined);
  if (cleared && further) return request(exchange, further) ?? cost;

  // "No, can we just go past?" turns down its terms, and asks for something else.
  const favour = [...(judgment.parts ?? []).toReversed(), judgment].find(asksFavour);
  if (favour && open?.kind === "terms" && !talk.open && cost === "haggle")
    return request(exchange, favour) ?? cost;

  // Its question waits through one question in return.
  if (justAsked && cost === "question") talk.open ??= open;
  return cost;
}

function asAnswer(exchange: Exchange, question: Question | undefined): Cost | undefined {
  const { judgment, length } = exchange;
  const answer = question?.answers[judgment.answer ?? -1];
  if (
    !answer ||
    judgment.oath ||
    judgment.form === "complaint" ||
    WEIGHTIER.includes(intentOf(judgment))
  )
    return undefined;

  const [first = judgment, second] = judgment.parts ?? [];
  const expected = answer.acts?.includes(first.top);
  const saysMore =
    (!expected &&
      (judgment.heard.insult >= SURE.hostile ||
        (asksFavour(first) && first.question) ||
        judgment.top === "ask_join")) ||
    (isNeed(mentionsOf(exchange)[0]) && needMetBy(exchange) !== undefined) ||
    namesSum(exchange);
  if (saysMore && length !== "brief") return undefined;

  const cost = takeAnswer(exchange, answer);
  return (second && !answer.asksFor ? request(exchange, second) : undefined) ?? cost;
}

/** A word or two after its question is a wrong guess, even with a question mark. */
function asGuess({ run, target, judgment, length }: Exchange, asked?: Question): Cost | undefined {
  const { question, amount, form } = judgment;
  const bare = intentOf(judgment) === "none" && actOf(judgment) === "nonsense";
  if (!asked || length !== "brief" || !bare || question !== "yes-no" || (amount ?? form))
    return undefined;
  say(run, target, asked.otherwise);
  return "answer";
}

const namesSum = ({ judgment }: Exchange): boolean =>
  judgment.amount !== undefined &&
  (intentOf(judgment) === "pay" || actOf(judgment) === "gold_offer");

/** It takes offence only when the listener is sure, and never at a question. Otherwise it asks. */
function asHostile(exchange: Exchange, answering: boolean): Cost | undefined {
  const { judgment } = exchange;
  const { question, subjects, form, followUp: taken } = judgment;
  const [hostility, intent] = [hostilityOf(judgment), intentOf(judgment)];
  if (hostility < SURE.suspect || isAsking(judgment) || (form && PEACEABLE.includes(form)))
    return undefined;

  // Grumbling at its price is part of haggling.
  if (mentionsOf(exchange).includes(THE_TERMS)) return undefined;
  if (needMetBy(exchange) && judgment.heard.insult < SURE.hostile) return undefined;

  // An answer to its own question, or banter about its own words, can sound odd by itself.
  const inReply = answering || taken?.sure;
  const sure = hostility >= (inReply ? SURE.rudeQuestion : SURE.hostile);
  if (sure && !question && intent !== "demand" && intent !== "bluff") {
    // Hard words about its boss or its troubles may be on its side.
    const aboutAnother = mentionsOf(exchange).some((id) => id === "boss" || isNeed(id));
    const teasing = mentionsOf(exchange).includes(IN_JEST);
    return aboutAnother || teasing ? doubt(exchange, judgment) : offend(exchange, judgment);
  }
  const innocent = question
    ? hostility < SURE.rudeQuestion
    : form === "coax" || form === "impressed" || form === "laughter" || form === "advice";
  const explained = innocent || intent !== "none" || (subjects ?? taken) !== undefined;
  return explained ? undefined : doubt(exchange, judgment);
}

function asMeetingNeed(exchange: Exchange): Cost | undefined {
  const { judgment, parley } = exchange;
  const need = needMetBy(exchange);
  if (!need || (parley && (namesSum(exchange) || judgment.share !== undefined))) return undefined;

  meetNeed(exchange, need);
  const favour = [...(judgment.parts ?? []), judgment].find(asksFavour);
  // "We're hiring" meets a want. Only a plain question is also an invitation.
  if (favour?.question && parley) request(exchange, favour);
  return "turn";
}

/** A saying that is nearly word for word outweighs all but a sum, a thing, a favour and a reply written for the moment. */
function asSameSaying(exchange: Exchange): Cost | undefined {
  const { judgment, target } = exchange;
  const { amount, share, thing, oath, parts = [], followUp: taken } = judgment;
  const deals =
    (amount ?? share ?? thing ?? oath) !== undefined || target.talk.open?.kind === "terms";
  return deals || taken?.sure || [judgment, ...parts].some(asksFavour)
    ? undefined
    : answerSaying(exchange, "same");
}

/** A request for a favour, or a first question on one of its topics, matters more than any follow-up. */
function asFollowUp(exchange: Exchange): Cost | undefined {
  const { judgment, target } = exchange;
  const { parts = [], subjects = [] } = judgment;
  const untold = subjects.some((id) => isTopic(id) && !target.known.includes(id));
  const weightier = untold || judgment.form === "service" || [judgment, ...parts].some(asksFavour);
  const retracts =
    (isAngry(target) || target.insultedBy !== undefined) && intentOf(judgment) === "apology";
  return judgment.followUp?.sure && !weightier && !retracts ? followUp(exchange) : undefined;
}

/** In a line that says two things, the other half counts too: a compliment, or a second question. */
function asRequest(exchange: Exchange): Cost | undefined {
  const { judgment, target } = exchange;
  const { parts = [] } = judgment;
  const half = parts.find(asksFavour) ?? parts.findLast((part) => isRequest(part, target));
  if (!half) return request(exchange, judgment);

  const other = parts.find((part) => part !== half);
  if (other?.question && isAsking(other) && other.intent !== "ask_more") {
    answerQuestion({ ...exchange, judgment: { ...other, by: judgment.by } }, other);
  } else if (other && intentOf(other) !== "greeting" && isToItsTaste(target, other)) {
    woo(exchange, other);
    if (!request(exchange, half)) speak(exchange.run, target, "noted");
    return "turn";
  }
  return request(exchange, half);
}
