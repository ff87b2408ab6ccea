import { listed } from "../../../text/english.ts";
import type { FormId } from "../content/forms.ts";
import { REGARD, SURE } from "../content/numbers.ts";
import { hasHeardEnough } from "../model/champions.ts";
import { fail } from "./champion.ts";
import { isWilling, sway } from "../model/moods.ts";
import { regardOf } from "../model/queries.ts";
import type { Monster } from "../model/state.ts";
import type { Parley } from "../rules/parley.ts";
import { offerToJoin, persuasionOf, standAside } from "../rules/recruit.ts";
import { rollD20 } from "../rules/rolls.ts";
import { speak } from "../rules/speak.ts";
import type { Clause } from "../speech/judgment.ts";
import { adviceOn } from "./advice.ts";
import { notePromise } from "./promises.ts";
import { actOf, intentOf, isAsking, isToItsTaste, type Cost, type Exchange } from "./exchange.ts";
import { bluff, demand, order } from "./pressure.ts";
import { answerQuestion } from "./questions.ts";
import { answerSaying } from "./sayings.ts";
import { nameTerms } from "./terms.ts";

/** The regard that is added by losing half its health. */
const BEATEN = 2;

/** These are worded as orders, and are none. */
const NO_ORDERS: FormId[] = [
  "advice",
  "present",
  "perform",
  "urges",
  "callOff",
  "unthanked",
  "attacks",
];

const CALMING: FormId[] = ["coax", "reassure", "complaint", "callOff"];

export const asksFavour = (clause: Clause): boolean =>
  ["ask_pass", "ask_join"].includes(actOf(clause));

/** Whether it asks the monster to tell or to do something. */
export function isRequest(clause: Clause, hearer: Monster): boolean {
  const [act, intent] = [actOf(clause), intentOf(clause)];
  if (asksFavour(clause) || act === "plea" || isAsking(clause)) return true;
  if (intent === "bluff" || intent === "demand" || (intent === "order" && act === "nonsense"))
    return true;

  // A greeting, a joke or a compliment may be worded as a question, and want no answer.
  const pleasant =
    clause.heard[act] >= SURE.binding && (act === "joke" || isToItsTaste(hearer, clause));
  const greets = intent === "greeting" && clause.certainty >= SURE.binding;
  return clause.question !== undefined && !pleasant && !greets;
}

/** Answers a request. Gives nothing if it is none, or is none that a companion could grant. */
export function request(exchange: Exchange, clause: Clause): Cost | undefined {
  const { parley, judgment } = exchange;
  const [act, intent] = [actOf(clause), intentOf(clause)];
  if (!isRequest(clause, exchange.target)) return undefined;

  const calms = judgment.form !== undefined && CALMING.includes(judgment.form);
  const misheard =
    clause.heard[act] < SURE.binding &&
    ["ofParty", "coax", "distrust", "callOff", "outnumbers"].includes(judgment.form ?? "");
  if (parley && intent !== "ask_way" && intent !== "ask_wants" && !misheard) {
    if (intent === "bluff") return bluff(parley);
    if (act === "ask_join") {
      notePromise(exchange, parley.fight);
      return askToJoin(parley);
    }
    if (act === "ask_pass") return askToPass(exchange, parley);
    if (intent === "demand" && !calms) return demand(exchange, parley);
    if (act === "plea" && !calms) return askToPass(exchange, parley, "plea");
  }
  if (isAsking(clause) || clause.question || (judgment.subjects?.length && !calms))
    return answerQuestion(exchange, clause);
  const known = answerSaying(exchange, "close");
  if (known) return known;
  return intent === "none" ||
    misheard ||
    calms ||
    (judgment.form && NO_ORDERS.includes(judgment.form))
    ? undefined
    : order(exchange);
}

/** Each monster that thinks well enough of the party steps aside. A good roll stretches that, and so may a price. */
function askToPass(exchange: Exchange, parley: Parley, refusal: "bars" | "plea" = "bars"): Cost {
  const { run, fight, target } = parley;
  const stretch = Math.max(0, exchange.force() - 1);
  const willing = fight.monsters.filter((monster) =>
    monster.rank === "champion"
      ? isWilling(monster)
      : regardOf(monster) + (monster.hp <= monster.maxHp / 2 ? BEATEN : 0) + stretch >=
        REGARD.letsPass,
  );

  const refuses = !willing.includes(target);
  const names = refuses && nameTerms(parley, "pass");
  if (refuses && !names) {
    speak(run, target, refusal);
    target.talk.thread = "grievance";
    run.tell(`${target.name} will not let you by yet. ${adviceOn(target)}`, "hint");
  }
  // A champion speaks for those that it has called.
  const leaving = willing.some(({ rank }) => rank === "champion") ? [...fight.monsters] : willing;
  for (const monster of leaving) standAside(run, fight, monster);
  if (!refuses && fight.monsters.length > 0)
    run.tell(
      `${target.name} speaks only for itself. ${listed(fight.monsters.map(({ name }) => name))} must be won over too.`,
      "hint",
    );
  return names && willing.length === 0 ? "haggle" : "turn";
}

export function askToJoin(parley: Parley): Cost {
  const { run, fight, target } = parley;
  if (hasHeardEnough(target)) {
    speak(run, target, "refuses");
    return "turn";
  }

  if (rollD20(run, persuasionOf(run.state, target)).success) {
    offerToJoin(run, fight, target);
  } else if (target.rank === "champion") {
    speak(run, target, "refuses");
    fail(run, target);
  } else if (!nameTerms(parley, "join")) {
    sway(target, -0.5);
    speak(run, target, "refuses");
  }
  return "turn";
}
