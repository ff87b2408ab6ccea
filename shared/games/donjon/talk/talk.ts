import { SPEECH_ACTS, type SpeechAct } from "../speech/judgment.ts";
import type { Move } from "../../../protocol/story.ts";
import { runAway } from "../fight/monsters.ts";
import { kindOf, tasteFor, TEMPERS } from "../content/kinds.ts";
import { changeLoyalty, moodOf, regardToPass, sway, watchMood } from "../model/moods.ts";
import { PARTY_LIMIT, TALK } from "../content/numbers.ts";
import {
  companionsOf,
  isStanding,
  regardOf,
  type DonjonState,
  type Monster,
} from "../model/state.ts";
import { takenAs, utter, weigh, type Parley, type Utterance } from "../rules/parley.ts";
import { askToJoin, standAside } from "../rules/recruit.ts";
import { speak } from "../rules/speak.ts";
import type { Occasion } from "../content/voices/voice.ts";
import { didDeed } from "../rules/vows.ts";

/** An act counts as said outright, as a promise or a request must be, at this probability. */
const SURE = 0.5;
const LOYALTY_A_LINE = 2;

export function talk(parley: Parley, move: Move): void {
  const { run, fight, target } = parley;
  const wasWilling = isWilling(target);
  const utterance = address(parley, move);
  const { judgment, force } = utterance;
  const said = (act: SpeechAct) => judgment.heard[act] >= SURE && fight.monsters.includes(target);

  if (said("ask_join") && run.state.party.length < PARTY_LIMIT)
    return askToJoin(run, fight, target);
  if (said("ask_pass") || said("plea")) return askToPass(parley, utterance);

  answer(parley, utterance, wasWilling);
  const cowed = target.hp <= target.maxHp * (TEMPERS[target.temper].nerve + 0.3 * force);
  if (said("threat") && cowed && target.temper !== "proud") runAway(run, fight, target);
}

export function recruit(parley: Parley, move: Move): void {
  const { run, fight, hero, target } = parley;
  if (move.text) address(parley, move);
  else run.tell(`${hero.name} holds out a hand to ${target.name}.`, "narration", hero);
  fight.truce = true;
  askToJoin(run, fight, target);
}

/** Everyone in the fight hears it: the monster addressed, the other monsters, and the companions. */
function address(parley: Parley, move: Move): Utterance {
  const { run, fight, hero, target } = parley;
  run.tell(`${hero.name}: “${move.text}”`, "said", hero);
  fight.truce = true;

  run.table.cite(weigh);
  const utterance = utter(run, move);
  const { judgment } = utterance;
  const moods = fight.monsters.map(moodOf);
  const reaction = watchMood(target);
  for (const [index, monster] of fight.monsters.entries()) {
    hear(parley, monster, utterance);
    monster.leaning = judgment.leanings?.[index] && { ...judgment.leanings[index] };
  }
  for (const companion of companionsOf(run.state).filter(isStanding)) {
    const feeling = weigh(judgment, (act) => tasteFor(companion, act));
    if (!utterance.repeated) changeLoyalty(companion, LOYALTY_A_LINE * feeling);
  }

  const put = tasteFor(target, judgment.top) > 0 ? deliveryOf(utterance) : "";
  run.tell(
    `${target.name} takes it as ${takenAs(judgment)}${put}, and ${reaction()}.`,
    "heard",
    target,
  );
  for (const [index, other] of fight.monsters.entries()) {
    const changed = other !== target && moodOf(other) !== moods[index];
    if (changed) run.tell(`${other.name} overhears, and is now ${moodOf(other)}.`, "heard", other);
  }
  run.table.cite(undefined);
  for (const kind of new Set(fight.monsters.map((monster) => monster.kind)))
    didDeed(run, "talk to", kind);
  return utterance;
}

function deliveryOf({ force }: Utterance): string {
  return force < 1 ? ", clumsily put" : force > 1 ? ", beautifully put" : "";
}

function hear({ run, fight, hero, target }: Parley, monster: Monster, utterance: Utterance): void {
  const { judgment, force, repeated } = utterance;
  const { heard, top } = judgment;
  const nearness = monster === target ? 1 : TALK.overheard;
  const freshness = repeated ? TALK.repeatedLine : 1;

  const pleasure = weigh(judgment, (act) => Math.max(0, worthTo(run.state, monster, act)));
  const offence = weigh(judgment, (act) => Math.min(0, tasteFor(monster, act)));
  sway(monster, TALK.worth * nearness * force * freshness * pleasure);
  sway(monster, TALK.worth * nearness * offence - (repeated ? 0.5 : 0));

  monster.tricks[top] = (monster.tricks[top] ?? 0) + 1;
  if (Math.max(heard.insult, heard.threat) >= SURE) monster.insultedBy = hero.id;
  if (heard.fair_cut >= SURE && tasteFor(monster, "fair_cut") > 0) monster.cut = true;
  if (heard.gold_offer >= SURE && monster === target && tasteFor(monster, "gold_offer") > 0) {
    monster.promisedIn ??= fight.round;
  }
}

/** A trick wears thin with use, and a promise of gold with every one that went unpaid. */
function worthTo({ infamy }: DonjonState, monster: Monster, act: SpeechAct): number {
  const doubt = act === "gold_offer" ? 1 + infamy.debts : 1;
  return (tasteFor(monster, act) * TALK.wear ** (monster.tricks[act] ?? 0)) / doubt;
}

/** The first line that goes nowhere is followed by what would work, and one that wins it over by what to ask. */
function answer({ run, target }: Parley, utterance: Utterance, wasWilling: boolean): void {
  const occasion = occasionOf(target, utterance);
  speak(run, target, occasion);

  const misses = SPEECH_ACTS.filter((act) => tasteFor(target, act) <= 0).map(
    (act) => target.tricks[act] ?? 0,
  );
  const firstMiss = misses.reduce((sum, count) => sum + count, 0) === 1;
  if (isWilling(target) && !wasWilling) {
    run.tell(`${target.name} might let you by now, if you asked.`, "hint");
  } else if ((occasion === "puzzled" || occasion === "unmoved") && firstMiss) {
    const { tell } = kindOf(target);
    run.tell(`${target.name} ${tell.charAt(0).toLowerCase()}${tell.slice(1)}`, "hint");
  }
}

const isWilling = (monster: Monster): boolean => regardOf(monster) >= regardToPass(monster);

export function occasionOf(monster: Monster, { judgment: { top }, repeated }: Utterance): Occasion {
  if (top === "insult" || top === "threat") return top;
  if (repeated || (monster.tricks[top] ?? 0) > 3) return "bored";
  if (top === "nonsense") return "puzzled";
  if ((kindOf(monster).tastes[top] ?? 0) >= 0.9) return top;
  return tasteFor(monster, top) > 0 ? "softened" : "unmoved";
}

/** Each monster that thinks well enough of the party steps aside. A good roll stretches that. */
function askToPass({ run, fight, target }: Parley, { force, repeated }: Utterance): void {
  const willing = fight.monsters.filter((monster) => {
    const beaten = monster.hp <= monster.maxHp / 2 ? 2 : 0;
    return regardOf(monster) + beaten + (repeated ? 0 : force) >= regardToPass(monster) + 1;
  });
  if (!willing.includes(target)) {
    speak(run, target, "bars");
    run.tell(`${target.name} does not like you well enough for that yet.`, "hint");
  }
  for (const monster of willing) standAside(run, fight, monster);
}
