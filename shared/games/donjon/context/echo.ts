import { VERBS, type SUBJECTS, type Verb } from "../content/echoes.ts";
import { fingerprint } from "../model/freshness.ts";
import type { Judgment } from "../speech/judgment.ts";
import { has, stemsOf } from "./cues.ts";
import { contentOf, type Wording } from "./wording.ts";

type Subject = (typeof SUBJECTS)[number];

const OPENING = new RegExp(`\\b(${VERBS.join("|")}|won)(?:n?['’]?t)? (\\w+)`, "i");
const SUBJECT_OF: Record<string, Subject> = {
  ...{ you: "I", u: "I", ya: "I", i: "you", we: "you" },
  ...{ it: "it", that: "it", this: "it", he: "he", she: "she" },
  ...{ they: "they", people: "they", those: "they" },
};
const AGREES: Partial<Record<Subject, Partial<Record<Verb, Verb>>>> = {
  I: { are: "am", were: "was" },
  you: { am: "are", was: "were" },
};
/** What is true of the maze is told from the maze, and never made up. */
const OF_THE_MAZE =
  "is there, are there, stairs, exit, treasure, gold, trap, ahead, champion, nearby, let us, let me, attack, join";
const LEANS_NO =
  "any, anyone, got a, have a, mind, scared, afraid, dangerous, kill, lie, lying, evil, trick, stupid, kidding, joking, mad, angry, hate, pay, paid, work, win, help, allowed, fair, steal from us";
const TAUNTS = "hard feelings, had enough, give up, want more, want some more, surrender";
const SURPRISE = "is the word, wait really, hold on, wait you, so you";
const LEANS_YES =
  "a lot, often, ever, sometimes, still, really, miss, like, love, lonely, hurt, hard, close, true, serious, sure, always, same, happy, proud, think, wish, friends, mean it";

/** The same question has the same answer. It is yes if the monster has just said as much. */
export function echoOf({ question, focus, whole }: Wording, recent: string[]): Judgment["echo"] {
  const said = focus.join("");
  if (has(OF_THE_MAZE, said)) return undefined;

  const content = contentOf(said);
  const spoken = stemsOf(recent.join(" "));
  const isSpoken = (word: string) => spoken.includes(` ${word} `);
  // "Wait, you melt things?" checks what it has just said.
  const checks = has(SURPRISE, whole) || (!OPENING.test(question) && content.some(isSpoken));
  // "Food? Money?" is no question that a bare yes would answer.
  if (!checks && !OPENING.test(question) && !/^(?:you|u|got|ever|any)\b/i.test(question))
    return undefined;
  const confirms = checks || content.every(isSpoken);
  const byChance = !has(LEANS_NO, said) && fingerprint(content.join("")) % 2 === 0;
  const yes = !has(TAUNTS, said) && (confirms || has(LEANS_YES, said) || byChance);

  const [opening = "", word = "", next = ""] = OPENING.exec(question.toLowerCase()) ?? [];
  const verb = VERBS.find((one) => one === (word === "won" ? "will" : word));
  const subject = Object.hasOwn(SUBJECT_OF, next) ? SUBJECT_OF[next] : undefined;
  const opens = question.toLowerCase().startsWith(opening);
  return verb && subject && opens
    ? { yes, subject, verb: AGREES[subject]?.[verb] ?? verb }
    : { yes };
}
