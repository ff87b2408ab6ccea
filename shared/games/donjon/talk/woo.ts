import { kindOf, tasteFor } from "../content/kinds.ts";
import { SURE, TALK } from "../content/numbers.ts";
import type { Occasion } from "../content/occasions.ts";
import { changeLoyalty, isAngry, moodOf, sway, watchMood } from "../model/moods.ts";
import { companionsOf, isStanding, regardOf } from "../model/queries.ts";
import type { DonjonState, Monster } from "../model/state.ts";
import { takenAs, weigh, type Parley } from "../rules/parley.ts";
import { speakOrAsk } from "../rules/speak.ts";
import { SPEECH_ACTS, type SpeechAct } from "../content/speech-acts.ts";
import type { Clause } from "../speech/judgment.ts";
import { hostilityOf, strengthOf, type Exchange } from "./exchange.ts";

const LOYALTY_A_LINE = 2;
/** It is bored by a sort of talk that it has heard this often. */
const TOO_OFTEN = 4;

/** A line lands by its speech act, and the monster answers that. */
export function reactTo(exchange: Exchange, clause: Clause): void {
  const { run, target, parley, repeated } = exchange;
  const { top } = clause;
  const soothed = parley && isAngry(target) && (top === "kindness" || top === "patience");
  if (soothed && !repeated) target.anger = Math.max(0, target.anger - 1);
  woo(exchange, clause);
  speakOrAsk(run, target, soothed ? "soothed" : occasionOf(exchange, top));

  const misses = SPEECH_ACTS.filter((act) => tasteFor(target, act) === 0).map(
    (act) => target.tricks[act] ?? 0,
  );
  if (
    parley &&
    tasteFor(target, top) === 0 &&
    misses.reduce((sum, count) => sum + count, 0) === 1
  ) {
    const { tell } = kindOf(target);
    run.tell(`${target.name} ${tell.charAt(0).toLowerCase()}${tell.slice(1)}`, "hint");
  }
}

function occasionOf({ target, repeated, parley }: Exchange, act: SpeechAct): Occasion {
  if (act === "insult" || act === "threat") return act;
  if (repeated || (target.tricks[act] ?? 0) > TOO_OFTEN) return "bored";
  if (act === "plea" && !parley) return "noted";
  return act === "nonsense" || act === "ask_pass" || act === "ask_join" ? "puzzled" : act;
}

/** Moves the feelings of all who hear a line, by their tastes, and says what it was taken for. */
export function woo(exchange: Exchange, clause: Clause): void {
  const { run, target, parley, repeated } = exchange;
  run.table.cite(weigh);
  const strength = strengthOf(exchange) * (repeated ? TALK.repeatedLine : 1);
  if (parley) {
    inFight(exchange, parley, clause, strength);
  } else {
    exchange.please(TALK.worth * strength * weigh(clause, (act) => tasteOf(target, act, clause)));
    run.tell(`${target.name} takes it as ${takenAs(clause)}.`, "heard", target);
  }
  run.table.cite(undefined);
}

/** Everyone in the fight hears it: the monster addressed, the other monsters, and the companions. */
function inFight(exchange: Exchange, parley: Parley, clause: Clause, strength: number): void {
  const { run, fight, hero, target } = parley;
  const { repeated } = exchange;
  const moods = fight.monsters.map(moodOf);
  const [mood, regard] = [moodOf(target), regardOf(target)];
  const reaction = watchMood(target);

  for (const monster of fight.monsters) {
    const worth = TALK.worth * (monster === target ? 1 : TALK.overheard);
    const pleasure = weigh(clause, (act) => Math.max(0, worthTo(run.state, monster, act)));
    const offence = weigh(clause, (act) => Math.min(0, tasteOf(monster, act, clause)));
    sway(monster, worth * strength * pleasure);
    sway(monster, worth * offence - (repeated && !exchange.tapped ? 0.5 : 0));
    monster.tricks[clause.top] = (monster.tricks[clause.top] ?? 0) + 1;
  }
  if (hostilityOf(clause) >= SURE.hostile) target.insultedBy = hero.id;
  for (const companion of repeated ? [] : companionsOf(run.state).filter(isStanding))
    changeLoyalty(
      companion,
      LOYALTY_A_LINE * weigh(clause, (act) => tasteOf(companion, act, clause)),
    );

  const put = tasteFor(target, clause.top) > 0 ? deliveryOf(exchange) : "";
  const isWonAnyway =
    put && exchange.force() < 1 && regardOf(target) > regard && moodOf(target) !== mood;
  run.tell(
    `${target.name} takes it as ${takenAs(clause)}${put}, and ${isWonAnyway ? "even so " : ""}${reaction()}.`,
    "heard",
    target,
  );
  for (const [index, other] of fight.monsters.entries()) {
    const changed = other !== target && moodOf(other) !== moods[index];
    if (changed) run.tell(`${other.name} overhears, and is now ${moodOf(other)}.`, "heard", other);
  }
}

export function deliveryOf({ force }: Exchange): string {
  return force() < 1 ? ", clumsily put" : force() > 1 ? ", beautifully put" : "";
}

/** Nobody takes offence at a threat or an insult that the listener only suspects. */
function tasteOf(monster: Monster, act: SpeechAct, clause: Clause): number {
  const suspected = (act === "threat" || act === "insult") && hostilityOf(clause) < SURE.hostile;
  return suspected ? 0 : tasteFor(monster, act);
}

/** A trick wears thin with use, and a promise of gold with every one that went unpaid. */
function worthTo({ infamy }: DonjonState, monster: Monster, act: SpeechAct): number {
  const doubt = act === "gold_offer" ? 1 + infamy.debts : 1;
  return (tasteFor(monster, act) * TALK.wear ** (monster.tricks[act] ?? 0)) / doubt;
}
