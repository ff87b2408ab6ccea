import { capitalised } from "../../../text/english.ts";
import { pick } from "../../../engine/dice.ts";
import type { FormId } from "../content/forms.ts";
import { TALK } from "../content/numbers.ts";
import { GESTURES } from "../content/voices/gestures.ts";
import { voiceOf } from "../content/voices/index.ts";
import type { Occasion } from "../content/occasions.ts";
import type { Line, Question } from "../content/voice.ts";
import { fingerprint, freshest, remembering } from "../model/freshness.ts";
import { noteHook } from "../model/hooks.ts";
import type { Run } from "../model/run.ts";
import { fightOf } from "../model/queries.ts";
import type { Monster } from "../model/state.ts";

/** What fills a line's braces. */
type Words = Record<string, string | number>;

/** Says a line for the occasion that is no question of the voice's own, and gives it. */
export function speak(run: Run, monster: Monster, occasion: Occasion, words: Words = {}): string {
  const line = lineFor(run, monster, occasion);
  return gestures(run, monster, occasion, line) ? "" : say(run, monster, line, words);
}

/** Like `speak`, but the line may be a question, if the monster is not already waiting for an answer. */
export function speakOrAsk(run: Run, monster: Monster, occasion: Occasion): void {
  const line = choose(run, monster, occasion, mayAsk(run, monster));
  if (!gestures(run, monster, occasion, textOf(line))) deliver(run, monster, line);
}

/** Asks one of its kind's questions, if it may. Tells whether it did. */
export function askSomething(run: Run, monster: Monster, bridge?: Occasion): boolean {
  if (monster.who || !mayAsk(run, monster) || monster.talk.last?.includes("?")) return false;
  // A companion makes no demands, and names no price.
  const friendly = ({ text, answers }: Question) =>
    text.endsWith("?") && answers.every(({ asksFor }) => !asksFor);
  const all = voiceOf(monster).questions;
  const fitting = run.state.party.includes(monster) ? all.filter(friendly) : all;
  const questions = freshest(fitting, run.state.linesHeard, textOf);
  if (bridge) leadUp(run, monster, bridge);
  deliver(run, monster, pick(questions, run.dice));
  return true;
}

export const ask = (run: Run, monster: Monster, question: Question): void =>
  deliver(run, monster, question);

/** Has its next line open with a few words that lead up to it. */
export function leadUp(run: Run, monster: Monster, occasion: Occasion): void {
  monster.talk.opening = lineFor(run, monster, occasion);
}

export function retort(run: Run, monster: Monster, form: FormId): void {
  const { thread } = monster.talk;
  say(
    run,
    monster,
    pick(freshest(voiceOf(monster).retorts[form], run.state.linesHeard, String), run.dice),
  );
  monster.talk.thread = thread;
}

export const lineFor = (run: Run, monster: Monster, occasion: Occasion): string =>
  textOf(choose(run, monster, occasion, false));

export function say(run: Run, monster: Monster, line: string, words: Words = {}): string {
  const { state } = run;
  const all: Words = { name: monster.name, ...words };
  const filled = line.replace(/\{(\w+)\}/g, (_braces, key: string, at: number) => {
    const word = String(all[key] ?? "");
    const opensSentence = /(^|[.!?] )$/.test(line.slice(0, at));
    return opensSentence ? capitalised(word) : word;
  });
  const text = [monster.talk.opening, filled].filter(Boolean).join(" ");

  state.linesHeard = remembering(state.linesHeard, line, TALK.linesHeard);
  state.lastSpeaker = monster.id;
  Object.assign(monster.talk, { last: text, thread: undefined, opening: undefined });
  noteHook(monster, fingerprint(line));
  noteLine(run, monster.name, text);
  run.tell(`${monster.name}: “${text}”`, "speech", monster);
  return text;
}

export function noteLine({ state }: Run, speaker: string, text: string): void {
  state.recent = [...state.recent, `${speaker}: ${text}`].slice(-TALK.recentLines);
}

function gestures(run: Run, monster: Monster, occasion: Occasion, line: string): boolean {
  const gesture = GESTURES[occasion];
  if (!gesture || !run.state.linesHeard.slice(-TALK.tooLately).includes(fingerprint(line)))
    return false;
  monster.talk.opening = undefined;
  run.tell(`${monster.name} ${gesture}.`, "narration", monster);
  return true;
}

function deliver(run: Run, monster: Monster, line: Line): void {
  const { talk } = monster;
  const { thread } = talk;
  say(run, monster, textOf(line));
  if (typeof line === "string") return;
  // The player may still go back to what it was saying before.
  Object.assign(talk, { open: { kind: "question", id: line.id }, asked: talk.asked + 1, thread });
}

/** An unheard line of its temper's comes first. The rules' dice choose, since a line may open a question. */
function choose(run: Run, monster: Monster, occasion: Occasion, asking: boolean): Line {
  const { linesHeard } = run.state;
  const { lines, tempers } = voiceOf(monster);
  const fits = (line: Line) => asking || typeof line === "string";

  const own = (tempers[monster.temper][occasion] ?? []).filter(fits);
  const unheard = own.filter((line) => !linesHeard.includes(fingerprint(textOf(line))));
  const all = [...own, ...lines[occasion].filter(fits)];
  return pick(unheard.length > 0 ? unheard : freshest(all, linesHeard, textOf), run.dice);
}

/** In a fight the next line goes to a foe, so a companion there asks nothing. */
function mayAsk({ state }: Run, monster: Monster): boolean {
  const { open, asked } = monster.talk;
  return (
    !open &&
    monster.rank !== "champion" &&
    asked < TALK.mostQuestions &&
    !(fightOf(state) && state.party.includes(monster))
  );
}

const textOf = (line: Line): string => (typeof line === "string" ? line : line.text);
