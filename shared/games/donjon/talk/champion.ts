import { within } from "../../../engine/numbers.ts";
import type { Attempt } from "../../../rules/d20.ts";
import type { Champion } from "../content/champions/champion.ts";
import { championOf } from "../content/champions/index.ts";
import { CHAMPION } from "../content/numbers.ts";
import type { NeedId } from "../content/topics.ts";
import type { Answer } from "../content/voice.ts";
import { hasHeardEnough, stageOf } from "../model/champions.ts";
import { note } from "../model/legacy.ts";
import { sway } from "../model/moods.ts";
import type { Run } from "../model/run.ts";
import { companionsOf, isStanding, regardOf } from "../model/queries.ts";
import type { DonjonState, Monster } from "../model/state.ts";
import { charismaCheck } from "../rules/parley.ts";
import { rollD20 } from "../rules/rolls.ts";
import { say } from "../rules/speak.ts";

/** The stage at which it will speak of each need, and can be moved by it. */
const STAGE_OF: Record<NeedId, number> = { grievance: 1, want: 2 };
const NEXT = [
  "Answer its challenge first.",
  "Ask what its trouble is, and speak to that.",
  "Ask what it wants, and speak to that.",
  "It would let you pass now, and might even come with you.",
];

export const isTooSoonFor = (monster: Monster, need: NeedId): boolean =>
  championOf(monster) !== undefined && stageOf(monster) < STAGE_OF[need];

export const nextStepWith = (champion: Monster): string =>
  hasHeardEnough(champion) && stageOf(champion) < CHAMPION.stages
    ? "It will hear no more. You could fight, or flee and come back."
    : (NEXT[stageOf(champion)] ?? "");

/** The first stage needs no roll. The right answer is hinted at by the champion's entrance. */
export function answerChallenge(run: Run, champion: Monster, { reply, pleases }: Answer): void {
  say(run, champion, reply);
  if (pleases) advance(run, champion);
  else fail(run, champion);
}

/** The second and third stages. Tells whether the words got through. */
export function persuade(run: Run, champion: Monster, { unmoved }: Champion): boolean {
  if (hasHeardEnough(champion)) {
    run.tell(nextStepWith(champion), "hint");
    return false;
  }
  if (rollD20(run, stageCheck(run.state, champion)).success) return true;
  const { thread } = champion.talk;
  say(run, champion, run.vary(unmoved));
  champion.talk.thread = thread;
  fail(run, champion);
  return false;
}

function stageCheck(state: DonjonState, champion: Monster): Attempt {
  const { exposed, kin, regard } = CHAMPION.easier;
  const vouched = companionsOf(state).some((one) => isStanding(one) && one.kind === champion.kind);
  const easier =
    (champion.exposed ? exposed : 0) +
    (vouched ? kin : 0) +
    within({ min: -regard, max: regard }, Math.trunc(regardOf(champion)));
  const difficulty = CHAMPION.difficulty + Math.floor(champion.level / CHAMPION.floorsAPoint);
  return charismaCheck(state, "Persuasion", difficulty - easier);
}

/** Each stage takes away its anger, and it holds its next blow. */
export function advance(run: Run, champion: Monster): void {
  const stage = stageOf(champion) + 1;
  champion.anger = 0;
  Object.assign(champion.talk, { stage, held: true });
  run.tell(
    `That is ${stage} of ${CHAMPION.stages} with ${champion.name}. ${nextStepWith(champion)}`,
    "success",
    champion,
  );
}

export function fail(run: Run, champion: Monster): void {
  const failures = (champion.talk.failures ?? 0) + 1;
  champion.talk.failures = failures;
  const left = CHAMPION.patience - failures;
  if (left > 0)
    return run.tell(
      `${champion.name} will put up with ${left === 1 ? "one more try" : `${left} more tries`}.`,
      "hint",
    );
  if (stageOf(champion) < CHAMPION.stages) {
    say(run, champion, championOf(champion)?.enough ?? "");
    sway(champion, -1);
  }
  run.tell(
    stageOf(champion) < CHAMPION.stages
      ? nextStepWith(champion)
      : `${champion.name} will not come, but would still let you pass.`,
    "hint",
  );
}

/** Its challenge stands until it is answered, whatever else is said. */
export function keepChallenging(monster: Monster): void {
  const champion = championOf(monster);
  if (champion && stageOf(monster) === 0 && !hasHeardEnough(monster))
    monster.talk.open ??= { kind: "question", id: champion.challenge.id };
}

/** It loses its own moves and some armour for good, and its next turn. */
export function expose(run: Run, monster: Monster, { weakness }: Champion): void {
  monster.exposed = true;
  monster.talk.held = true;
  if (monster.who) note(run.state.lore.weaknesses, monster.who);
  run.tell(weakness.shown, "success", monster, "charm");
  say(run, monster, weakness.says);
  run.tell(`${monster.name} is off its game: easier to hit, and easier to persuade.`, "hint");
}
