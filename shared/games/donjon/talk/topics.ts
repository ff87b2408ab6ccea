import { fingerprint } from "../model/freshness.ts";
import { noteHook } from "../model/hooks.ts";
import { note as remember } from "../model/legacy.ts";
import { noteOn } from "../model/persona.ts";
import type { Run } from "../model/run.ts";
import type { Monster } from "../model/state.ts";
import { isNeed, isTopic, type Topic } from "../content/topics.ts";
import { linesOn, toldOf } from "../model/topic-lines.ts";
import { leadUp, lineFor, say, speak } from "../rules/speak.ts";

/** For so many fights, the player is told what a want or a grievance is good for. */
const TEACHING_FIGHTS = 2;

/** Says its next line on one of its topics or subjects. With none left, it says so, or says the first again. */
export function talkAbout(run: Run, monster: Monster, id: string): void {
  const { talk } = monster;
  const lines = linesOn(monster, id);
  const told = toldOf(monster, id);
  const line = lines[told];

  if (id === "grievance" && told === 0 && run.state.party.includes(monster))
    leadUp(run, monster, "looksBack");
  if (line !== undefined) say(run, monster, line);
  else if (talk.thread === id) speak(run, monster, "nothingMore");
  else return sayAgain(run, monster, id);

  talk.told[id] = Math.min(lines.length, told + 1);
  talk.thread = id;
  if (isTopic(id)) learn(run, monster, id);
}

/** Answers a direct question, which has the same answer however often it is asked. */
export function answerOn(run: Run, monster: Monster, id: string): void {
  if (toldOf(monster, id) > 0) sayAgain(run, monster, id);
  else talkAbout(run, monster, id);
}

function sayAgain(run: Run, monster: Monster, id: string): void {
  const [first = ""] = linesOn(monster, id);
  say(run, monster, `${lineFor(run, monster, "repeats")} ${first}`);
  noteHook(monster, fingerprint(first));
  monster.talk.thread = id;
}

/** Puts it on the monster's card. */
export function learn(run: Run, monster: Monster, topic: Topic): void {
  if (monster.known.includes(topic)) return;
  const teaches =
    isNeed(topic) && !monster.known.some(isNeed) && run.state.tally.fights <= TEACHING_FIGHTS;
  monster.known.push(topic);
  if (!monster.who)
    remember(run.state.lore.facts, `${monster.kind} ${topic} ${monster.persona[topic]}`);
  const note = noteOn(monster, topic);
  const news =
    topic === "want" ? ` ${note.charAt(0).toLowerCase()}${note.slice(1)}` : `'s ${topic}: ${note}`;
  run.tell(`${monster.name}${news}.`, "reveal", monster);
  if (teaches)
    run.tell("Words that speak to that will count for more than any compliment.", "hint");
}
