import type { FormId } from "../content/forms.ts";
import { SURE } from "../content/numbers.ts";
import type { Question } from "../content/voice.ts";
import { askSomething, retort, say, speak, speakOrAsk } from "../rules/speak.ts";
import type { Clause, Intent } from "../speech/judgment.ts";
import { notePromise } from "./promises.ts";
import {
  actOf,
  hostilityOf,
  intentOf,
  isToItsTaste,
  type Cost,
  type Exchange,
} from "./exchange.ts";
import { followUp } from "./follow-ups.ts";
import { mindManners } from "./manners.ts";
import { answerQuestion, discuss } from "./questions.ts";
import { answerSaying } from "./sayings.ts";
import { reactTo, woo } from "./woo.ts";

/** The chance in a hundred that it follows a pleasant line with a question of its own. */
const CURIOUS = 35;
/** These shapes say more than any subject that the line mentions, and these more than its speech act. */
const OVER_SUBJECTS: FormId[] = [
  "laughter",
  "emote",
  "sides",
  "ofParty",
  "distrust",
  "complaint",
  "reassure",
  "coax",
  "absent",
  "acquainted",
  "bereaved",
  "rebuked",
  "knocks",
  "rescued",
  "paid",
  "congratulates",
  "perform",
  "callOff",
  "corrects",
  "outnumbers",
  "discreet",
  "unfooled",
  "unthanked",
  "attacks",
];
/** Of those, the ones that may be a compliment too. */
const KINDLY: FormId[] = ["reassure", "emote", "congratulates"];
const OVER_ACTS: FormId[] = [
  ...OVER_SUBJECTS,
  "present",
  "advice",
  "impressed",
  "support",
  "urges",
  "promises",
];
/** And these say more than a reply that fits any remark on its last line. */
const OVER_FOLLOW_UPS: FormId[] = [...OVER_SUBJECTS, "present", "advice", "support"];
/** An act that is not to its taste is answered as such only at this probability. */
const CLEARLY = 0.8;
const REPLIES: Intent[] = ["yes", "no", "unsure"];

/** Manners, compliments and remarks. `question` is one that the monster has only just asked. */
export function smallTalk(exchange: Exchange, question: Question | undefined): Cost {
  const { run, target, parley, judgment } = exchange;
  const clause = judgment.parts?.findLast((part) => isToItsTaste(target, part)) ?? judgment;
  const { form, subjects: [mentioned] = [] } = judgment;
  const subject = form && OVER_SUBJECTS.includes(form) ? undefined : mentioned;
  const intent = intentOf(clause);
  const plain = hostilityOf(clause) >= SURE.suspect || actOf(clause) === "nonsense";

  if (intent === "greeting" && subject !== undefined) {
    discuss(exchange, subject);
    return "greeting";
  }
  const known = answerSaying(exchange, "close");
  if (known) return known;

  const barbed = form !== undefined && !KINDLY.includes(form) && OVER_SUBJECTS.includes(form);
  const pleasant = isToItsTaste(target, clause) && intent !== "greeting" && !barbed;
  if (pleasant && !(intent === "apology" && target.anger > 0))
    return takeCompliment(exchange, clause, subject);

  const answersBack =
    (form !== undefined &&
      (clause.certainty < CLEARLY ? OVER_ACTS : OVER_SUBJECTS).includes(form)) ||
    (REPLIES.includes(intent) && (question !== undefined || subject !== undefined));
  const saysMore =
    REPLIES.includes(intent) &&
    exchange.length !== "brief" &&
    (judgment.followUp !== undefined || !plain);
  const civil = !answersBack && !saysMore && mindManners(exchange, intent);
  if (civil) return civil;

  const goesOn = !question && (subject === undefined || subject === target.talk.thread);
  const followed = goesOn && !(form && OVER_FOLLOW_UPS.includes(form)) && followUp(exchange);
  if (followed) return followed;
  if (subject !== undefined) {
    if (!plain) woo(exchange, clause);
    discuss(exchange, subject);
    return plain ? "question" : "turn";
  }
  if (form && (OVER_ACTS.includes(form) || (plain && !question))) {
    retort(run, target, form);
    return "answer";
  }
  const guessed = !question && answerSaying(exchange, "faint");
  if (guessed) return guessed;
  if (question && (exchange.length === "brief" || !judgment.personal)) {
    say(run, target, question.otherwise);
    return "answer";
  }
  if (!plain && (clause.heard[clause.top] >= CLEARLY || form === "observed")) {
    reactTo(exchange, clause);
    return "turn";
  }
  if (judgment.personal || !plain) {
    const { thread } = target.talk;
    speak(run, target, "noted");
    target.talk.thread = thread;
    if (run.chance(CURIOUS)) askSomething(run, target, "changesSubject");
    return "answer";
  }
  speakOrAsk(run, target, parley ? "puzzled" : "chats");
  askSomething(run, target, "changesSubject");
  return "unsure";
}

/** One that is a real question, such as "how did you get so strong?", is also answered. */
function takeCompliment(exchange: Exchange, clause: Clause, subject: string | undefined): Cost {
  const { run, target, parley } = exchange;
  if (parley) notePromise(exchange, parley.fight);
  if (
    clause.question &&
    (clause.top === "kindness" ||
      (subject !== undefined && (clause.top !== "joke" || subject === "joke")))
  ) {
    woo(exchange, clause);
    answerQuestion(exchange, clause);
  } else {
    reactTo(exchange, clause);
    if (parley && run.chance(CURIOUS)) askSomething(run, target);
  }
  return "turn";
}
