import type { FormId } from "../content/forms.ts";
import { isTooSoonFor } from "./champion.ts";
import { isNeed, isTopic } from "../content/topics.ts";
import { nearestGold } from "../halls/trails.ts";
import { nextChampion } from "../model/champions.ts";
import { bearsGrudge, moodOf, opennessOf } from "../model/moods.ts";
import { A_GRUDGE } from "../model/open-question.ts";
import { askSomething, leadUp, retort, speak } from "../rules/speak.ts";
import { shortAnswer } from "../model/short-answer.ts";
import { nextLineOn } from "../model/topic-lines.ts";
import type { Clause, Intent } from "../speech/judgment.ts";
import {
  lieAboutWay,
  tellDanger,
  tellSecret,
  tellTreasure,
  tellWay,
  tellWeakness,
} from "./directions.ts";
import { intentOf, mentionsOf, type Cost, type Exchange } from "./exchange.ts";
import { followUp } from "./follow-ups.ts";
import { answerSaying } from "./sayings.ts";
import { nameTerms } from "./terms.ts";
import { answerOn, talkAbout } from "./topics.ts";

/** These intents have answers of their own, unless the question is about one of the subjects listed. */
const NEARER: Partial<Record<Intent, string[]>> = {
  ask_name: ["boss", "family", "friends", "ownName", "colleague"],
  ask_boss: [],
  ask_wants: ["want", "grievance", "eating", "food", "drink", "likes", "dreams", "quitting", "job"],
  ask_way: ["home", "surface", "secret", "boss", "dungeon"],
  ask_treasure: ["hoard", "pay", "secret", "grievance"],
  ask_danger: ["eating", "fear", "weapon", "adventurers", "boss", "others", "kin", "below"],
};
/** Below this certainty, any intent yields to a subject. */
const CERTAIN = 0.75;
/** These shapes say more than any subject or intent. */
const TELLING_FORMS: FormId[] = [
  "distrust",
  "complaint",
  "ofParty",
  "weakness",
  "reassure",
  "coax",
  "victims",
  "absent",
  "fellow",
  "remembers",
  "service",
  "present",
  "perform",
  "consulted",
  "callOff",
];
/** These ask for a detail, which no line on a subject gives. */
const DETAILS: FormId[] = ["named", "faring", "solution"];
/** The retorts to these fit only a question about the monster's own affairs. */
const OF_ITS_AFFAIRS: FormId[] = ["who", "where", "which", "how", "either", "happened"];
/** Chances in a hundred. */
const SLY_LIES = 50;
const ASKS_BACK = 30;
/** With this part of its health or less, it says so when asked how it is. */
const HURT = 0.75;

/** Answers a player's question, as far as its mood allows. It never angers. */
export function answerQuestion(exchange: Exchange, clause: Clause): Cost {
  const { run, target, judgment } = exchange;
  const { form, subjects = [] } = judgment;
  const intent = intentOf(clause);
  const nearer = NEARER[intent];
  const weak = clause.certainty < CERTAIN || intent === "ask_wants";
  const namesPrice = intent === "ask_way" || intent === "ask_treasure";
  const subject = subjects.find((id) => !nearer || nearer.includes(id) || weak);

  // A line that is written for the very subject is better than one for a saying that is only close.
  const exact = subject !== undefined && !judgment.loose;
  if (!exact && form !== "weakness" && !(nearer && !weak) && answerSaying(exchange, "close"))
    return "question";

  if (form === "weakness" && target.rank !== "champion") askWeakness(exchange);
  else if (judgment.mentions?.includes(A_GRUDGE))
    speak(run, target, bearsGrudge(run.state, target) ? "sore" : "atPeace");
  else if (subject === "wellbeing" && target.hp <= target.maxHp * HURT)
    speak(run, target, "hurting");
  else if (form && TELLING_FORMS.includes(form)) retort(run, target, form);
  else if (
    form &&
    (DETAILS.includes(form) || (form === "which" && (intent === "ask_wants" || subject === "want")))
  )
    evade(exchange, clause);
  else if (subject !== undefined && !(form === "seen" && subject === "family"))
    answerAbout(exchange, subject, intent);
  else if (
    !nearer ||
    (clause.certainty < CERTAIN &&
      (namesPrice || (form && form !== "why" && !OF_ITS_AFFAIRS.includes(form))))
  )
    evade(exchange, clause);
  else answerIntent(exchange, clause);
  return "question";
}

function answerIntent(exchange: Exchange, clause: Clause): void {
  const { run, target, judgment } = exchange;
  const ofAnother = mentionsOf(exchange).some((id) => !["nature", "party", "job"].includes(id));
  switch (clause.intent) {
    case "ask_name":
      return ofAnother ? evade(exchange, clause) : introduce(exchange);
    case "ask_boss":
      return askAbout(exchange, "boss");
    case "ask_wants": {
      const [likelier, other] =
        judgment.form === "why"
          ? (["grievance", "want"] as const)
          : (["want", "grievance"] as const);
      const told = target.known.includes(likelier) && !target.known.includes(other);
      return askAbout(exchange, told ? other : likelier);
    }
    case "ask_danger":
      return unlessClosed(exchange, () => tellDanger(run, target));
    default:
      return askDirections(exchange, clause.intent === "ask_way" ? "way" : "treasure");
  }
}

/** A plain question about one of its topics has the same answer each time. Any other goes on to its next line. */
function answerAbout(exchange: Exchange, id: string, intent: Intent): void {
  const { target, judgment } = exchange;
  const spent =
    id === target.talk.thread && id !== "secret" && nextLineOn(target, id) === undefined;
  const goesOn = id === target.talk.thread && judgment.question !== undefined;
  if (goesOn && followUp(exchange)) return;
  if (isTopic(id) && id !== "secret" && NEARER[intent]) askAbout(exchange, id);
  else if (spent && judgment.question) evade(exchange, judgment);
  else {
    if (judgment.loose && !isTopic(id)) leadUp(exchange.run, target, "roundabout");
    discuss(exchange, id);
  }
}

/** With no answer written, it retorts to the question's shape or turns it aside. */
function evade(exchange: Exchange, { question }: Clause): void {
  const { run, target, judgment } = exchange;
  const { form, personal, echo } = judgment;
  const detail = form && DETAILS.includes(form) && !judgment.followUp?.sure;
  if (!detail && followUp(exchange)) return;
  if (answerSaying(exchange, "faint")) return;
  if (form && (personal || !OF_ITS_AFFAIRS.includes(form))) return retort(run, target, form);

  const { thread } = target.talk;
  if (echo)
    speak(run, target, echo.yes ? "affirms" : "negates", { echo: shortAnswer(target, echo) });
  else if (!question && judgment.intent === "ask_more") speak(run, target, "nothingMore");
  else
    speak(run, target, question === "yes-no" ? "willNotSay" : personal ? "deflects" : "cannotSay");
  target.talk.thread = thread;
  if (run.chance(ASKS_BACK)) askSomething(run, target, "changesSubject");
}

/** Takes up a subject or a topic that a line has mentioned. */
export function discuss(exchange: Exchange, id: string): void {
  const { run, target } = exchange;
  if (id === "secret") return askSecret(exchange);
  if (isGuarding(exchange, id)) speak(run, target, "guarded");
  else talkAbout(run, target, id);
}

function askAbout(exchange: Exchange, id: string): void {
  const { run, target } = exchange;
  if (isGuarding(exchange, id)) speak(run, target, "guarded");
  else if (target.talk.thread === id && nextLineOn(target, id) !== undefined)
    talkAbout(run, target, id);
  else answerOn(run, target, id);
}

/** A furious monster will say what it is angry about, and nothing else of itself. A champion goes by stages. */
const isGuarding = ({ target, parley }: Exchange, id: string): boolean =>
  (isNeed(id) && isTooSoonFor(target, id)) ||
  (parley !== undefined && moodOf(target) === "furious" && isTopic(id) && id !== "grievance");

function introduce({ run, target }: Exchange): void {
  speak(run, target, "name");
  target.talk.thread = "job";
}

function unlessClosed({ run, target }: Exchange, tell: () => void): void {
  if (opennessOf(run.state, target) === "closed") speak(run, target, "guarded");
  else tell();
}

/** A friend tells, and a wary one names a price. A sly one is oddly glad to help. */
function askDirections(exchange: Exchange, to: "way" | "treasure"): void {
  const { run, target, parley } = exchange;
  const tell = () => (to === "way" ? tellWay : tellTreasure)(run, target);
  const known = target.talk.ways?.[to] !== undefined;
  const { floor } = run.state;
  const bare = floor.cache !== undefined && nearestGold(floor) === undefined;
  if (known || (to === "treasure" && bare)) return tell();

  unlessClosed(exchange, () => {
    if (!parley || opennessOf(run.state, target) === "open") return tell();
    if (to === "way" && target.temper === "sly" && run.chance(SLY_LIES))
      return lieAboutWay(run, target);
    if (!nameTerms(parley, to)) tell();
  });
}

function askWeakness(exchange: Exchange): void {
  const { run, target, parley } = exchange;
  const { state } = run;
  unlessClosed(exchange, () => {
    const free =
      state.lore.weaknesses.includes(nextChampion(state)) || opennessOf(state, target) === "open";
    if (free || !parley || !nameTerms(parley, "weakness")) tellWeakness(run, target);
  });
}

function askSecret({ run, target }: Exchange): void {
  if (target.known.includes("secret")) speak(run, target, "nothingMore");
  else if (opennessOf(run.state, target) === "open") tellSecret(run, target);
  else speak(run, target, "keepsSecret");
}
