import { answerBrokenVow } from "./desertion.ts";
import { kindOf, type KindId } from "../content/kinds.ts";
import { changeLoyalty, moodOf, sway } from "../model/moods.ts";
import type { Run } from "../model/run.ts";
import { companionsOf, fightOf, isStanding } from "../model/queries.ts";
import type { Deed, DonjonState, Monster, Vow } from "../model/state.ts";
import { sentenceOf } from "../model/vow-words.ts";
import type { Oath } from "../speech/judgment.ts";
import { spreadWord } from "./memory.ts";
import type { Parley } from "./parley.ts";
import { speak } from "./speak.ts";

/** How a monster likes to hear "I will" about its own kind. "I won't" is the opposite. */
const WELCOME: Record<Deed, number> = {
  kill: -3,
  "talk to": 1,
  "give gold to": 2,
  "run from": -1.5,
  befriend: 2.5,
};
const LOYALTY_A_VOW = 3;

export const covers = ({ whom }: Oath, kind: KindId): boolean => whom === "anyone" || whom === kind;

export function swear({ run, fight, hero, target }: Parley, oath: Oath, bargained?: true): void {
  const { state } = run;
  const witnesses = [...fight.monsters, ...companionsOf(state).filter(isStanding)];
  const same = state.vows.find((vow) => sentenceOf(vow) === sentenceOf(oath));
  const swornTo = new Set([...(same?.swornTo ?? []), ...witnesses.map(({ id }) => id)]);
  state.vows = [
    ...state.vows.filter((vow) => vow !== same),
    { ...oath, swornTo: [...swornTo], bargained: bargained ?? same?.bargained },
  ];
  Object.assign(fight, { vowed: true, truce: true });
  run.tell(`${hero.name} swears: “${sentenceOf(oath)}.”`, "said", hero);

  run.tell(
    oath.will
      ? "It must be done before you leave this floor."
      : `It binds you ${bargained ? "on all this floor, and " : ""}while anyone who heard it is with you.`,
    "hint",
  );

  for (const monster of fight.monsters.filter(({ kind }) => covers(oath, kind))) {
    const welcome = WELCOME[oath.deed] * (oath.will ? 1 : -1);
    sway(monster, welcome > 0 ? welcome / (1 + state.infamy.vows) : welcome);
  }
  if (bargained) return;
  if (covers(oath, target.kind) && WELCOME[oath.deed] > 0 === oath.will)
    speak(run, target, "sworn");
  const doubt = state.infamy.vows > 0 ? ", has heard about your other vows," : "";
  run.tell(`${target.name} marks your words${doubt} and is ${moodOf(target)}.`, "heard", target);
}

/** A deed keeps each "I will" that names it. It breaks each "I won't", unless it was a companion's. */
export function didDeed(run: Run, deed: Deed, kind: KindId, by?: "companion"): void {
  for (const vow of run.state.vows.filter((one) => one.deed === deed && covers(one, kind))) {
    if (vow.will) keep(run, vow);
    else if (!by) breakVow(run, vow);
  }
}

/** An "I will" must be done before the party leaves the floor. */
export function vowsFallDue(run: Run): void {
  for (const vow of run.state.vows.filter(({ will }) => will)) breakVow(run, vow);
  for (const vow of run.state.vows.filter(({ bargained }) => bargained)) {
    vow.bargained = undefined;
    if (vow.whom !== "anyone") spreadWord(run.state, vow.whom, 1);
  }
  forgetUnheardVows(run.state);
}

/** Whether this companion heard the party swear not to kill such a monster. */
export const isSwornToSpare = ({ vows }: DonjonState, { id }: Monster, kind: KindId): boolean =>
  vows.some(
    (vow) => !vow.will && vow.deed === "kill" && covers(vow, kind) && vow.swornTo.includes(id),
  );

/** An "I won't" binds for as long as anyone who heard it is with the party. */
export function forgetUnheardVows(state: DonjonState): void {
  state.vows = state.vows.filter(
    (vow) => vow.will || vow.bargained || companionWitnesses(state, vow).length > 0,
  );
}

function companionWitnesses(state: DonjonState, { swornTo }: Vow): Monster[] {
  return companionsOf(state).filter(({ id, dead }) => swornTo.includes(id) && !dead);
}

function keep(run: Run, vow: Vow): void {
  const { state } = run;
  state.vows = state.vows.filter((other) => other !== vow);
  state.tally.vowsKept += 1;
  if (vow.whom !== "anyone" && WELCOME[vow.deed] > 0) spreadWord(state, vow.whom, 1);
  for (const companion of companionWitnesses(state, vow)) {
    changeLoyalty(companion, LOYALTY_A_VOW * kindOf(companion).values.vows);
  }
  run.tell(`You have kept your vow: “${sentenceOf(vow)}.”`, "success");
}

function breakVow(run: Run, vow: Vow): void {
  const { state } = run;
  state.vows = state.vows.filter((other) => other !== vow);
  state.infamy.vows += 1;
  if (vow.whom !== "anyone" && WELCOME[vow.deed] > 0 === vow.will) spreadWord(state, vow.whom, -1);
  run.tell(`You have broken your vow: “${sentenceOf(vow)}.”`, "failure");

  const witnesses = fightOf(state)?.monsters.filter(({ id }) => vow.swornTo.includes(id)) ?? [];
  for (const monster of witnesses.filter(isStanding)) {
    sway(monster, -5);
    run.tell(`${monster.name} heard you swear it, and is ${moodOf(monster)}.`, "heard", monster);
  }
  for (const companion of companionWitnesses(state, vow).filter(isStanding))
    answerBrokenVow(run, companion, sentenceOf(vow));
}
