import { championOf } from "../content/champions/index.ts";
import { answerChallenge } from "./champion.ts";
import { TALK } from "../content/numbers.ts";
import type { Answer } from "../content/voice.ts";
import { moodOf, watchMood } from "../model/moods.ts";
import { PRICE, THE_TERMS, YES } from "../model/open-question.ts";
import type { Open } from "../model/talk.ts";
import { say, speak } from "../rules/speak.ts";
import { swear } from "../rules/vows.ts";
import { plainly } from "../speech/judgment.ts";
import { takeBackPromise } from "./promises.ts";
import { mentionsOf, type Cost, type Exchange } from "./exchange.ts";
import { meetNeed } from "./needs.ts";
import { offend } from "./pressure.ts";
import { bestFavour, closeDeal, nameTerms, propose } from "./terms.ts";

/** An answer that it neither likes nor dislikes still shows that the party was listening. */
const CIVIL = 0.3;

/** Its temper judges the answer to one of its own questions. */
export function takeAnswer(exchange: Exchange, answer: Answer): Cost {
  const { run, target, parley } = exchange;
  if (championOf(target)) {
    answerChallenge(run, target, answer);
    return "turn";
  }
  const { reply, pleases = [], irks, asksFor } = answer;
  const irked = irks?.[0].includes(target.temper) ? irks[1] : undefined;
  const pleased = !irked && (pleases === "all" || pleases.includes(target.temper));
  const feeling = watchMood(target);

  say(run, target, irked ?? reply);
  exchange.please(TALK.answer * (pleased ? 1 : irked ? -0.5 : CIVIL));
  if (pleased || irked) {
    const mood = parley ? `, and ${feeling()}` : "";
    run.tell(
      `Being ${target.temper}, ${target.name} ${pleased ? "likes" : "dislikes"} that answer${mood}.`,
      "heard",
      target,
    );
  }
  if (asksFor && parley && !irked && moodOf(target) !== "charmed")
    nameTerms(parley, bestFavour(parley, asksFor), asksFor);
  return "answer";
}

/** Takes a yes or a no to a doubt, a vow or terms. Gives nothing if the line was not meant as one. */
export function confirm(
  exchange: Exchange,
  open: Exclude<Open, { kind: "question" }>,
): Cost | undefined {
  const { run, target, parley, judgment, tapped, length } = exchange;
  const yes = judgment.answer === YES;
  if (judgment.answer === undefined) return undefined;

  if (open.kind === "doubt") {
    if (yes) return offend(exchange, plainly(open.act));
    speak(run, target, "relieved");
    if (open.need) meetNeed(exchange, open.need);
    return open.need ? "turn" : "answer";
  }
  if (!parley) return undefined;
  if (open.kind === "vow") {
    if (yes && !parley.fight.vowed) swear(parley, open.oath);
    else speak(run, target, "declined");
    return yes ? "turn" : "haggle";
  }

  const { price } = open.terms;
  const mentions = mentionsOf(exchange);
  const figure = judgment.share ?? judgment.amount;
  const another = "amount" in price && figure !== undefined && figure !== price.amount;
  const haggles = another || (!yes && figure === undefined && mentions.includes(PRICE));
  if (
    (haggles && "amount" in price) ||
    (judgment.intent === "deny" && !mentions.includes(THE_TERMS))
  )
    return undefined;

  // The talk has moved on since the terms were named, so a yes or a no may be to something else.
  const stale =
    !tapped &&
    target.talk.last !== open.text &&
    figure === undefined &&
    !mentions.includes(THE_TERMS);
  if (stale && length !== "brief") return undefined;
  if (yes && !stale) return closeDeal(parley, open.terms);

  if (yes) {
    propose(parley, open.terms);
  } else {
    target.talk.open = undefined;
    speak(run, target, "declined");
    takeBackPromise(parley);
    if (price.currency === "thing") {
      target.talk.deniedThing = true;
      nameTerms(parley, open.terms.favour);
    }
  }
  return "haggle";
}
