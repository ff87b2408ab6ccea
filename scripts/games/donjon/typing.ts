import { pick } from "../../../shared/engine/dice.ts";
import type { Tongue, Wish } from "../../../shared/games/donjon/bots/talker.ts";
import { questionsIn, VOICES } from "../../../shared/games/donjon/content/voices/index.ts";
import { CHAMPIONS } from "../../../shared/games/donjon/content/champions/index.ts";
import { openQuestionOf } from "../../../shared/games/donjon/model/open-question.ts";
import { needOf } from "../../../shared/games/donjon/model/persona.ts";
import type { Monster } from "../../../shared/games/donjon/model/state.ts";
import { NEEDS } from "../../../shared/games/donjon/content/topics.ts";
import { inContext } from "../../../shared/games/donjon/context/in-context.ts";
import type { Judgment } from "../../../shared/games/donjon/speech/judgment.ts";
import { judge } from "../../../server/games/donjon/speech/worker.ts";
import { evaluationLines } from "./listener/corpus.ts";

const ASKING = {
  grievance: [
    "why are you attacking us",
    "whats the matter with you?",
    "what's your problem with us?",
    "why do you want a fight?",
  ],
  want: [
    "so what is it you want",
    "what would make you happy?",
    "is there something you need?",
    "what are you after",
  ],
  weakness: ["does the champion have a weakness?", "whats the champions weak spot"],
};
const CONFIRMING = ["ok deal", "no, sorry"];

/** In lower case a suggestion is no longer one, so it gets no help from the rules. */
const retyped = (text: string): string => text.toLowerCase();

/**
 * A tongue whose every line is judged by the real built-in listener, once, beforehand. Its compliments are from
 * the listener's final test set, on which it was not trained.
 */
export async function typingTongue(): Promise<Tongue> {
  const compliments = evaluationLines("final");
  const voices = Object.values(VOICES);
  const all = [
    ...compliments.map(({ text }) => text),
    ...Object.values(ASKING).flat(),
    ...CONFIRMING,
    ...voices
      .flatMap(({ selves }) => NEEDS.flatMap((need) => Object.values(selves[need])))
      .map(({ say }) => retyped(say)),
    ...voices.flatMap(questionsIn).flatMap(({ answers }) => answers.map(({ say }) => retyped(say))),
    ...Object.values(CHAMPIONS)
      .flatMap(({ challenge, grievance, want }) => [...challenge.answers, grievance, want])
      .map(({ say }) => retyped(say)),
  ];
  const judgments = new Map<string, Judgment>();
  for (const text of new Set(all)) judgments.set(text, await judge({ text }));

  function wordsFor(wish: Wish, monster: Monster): string[] {
    if (wish.kind === "act")
      return compliments.filter(({ act }) => act === wish.act).map(({ text }) => text);
    if (wish.kind === "weakness") return ASKING.weakness;
    if (wish.kind !== "answer")
      return wish.kind === "ask" ? ASKING[wish.need] : [retyped(needOf(monster, wish.need).say)];
    const own =
      monster.talk.open?.kind === "question" && openQuestionOf(monster)?.answers[wish.answer];
    return [own ? retyped(own.say) : (CONFIRMING[wish.answer] ?? "")];
  }

  return (wish, state, monster, dice) => {
    const text = pick(wordsFor(wish, monster), dice);
    const heard = judgments.get(text);
    return { text, heard: heard && inContext(state, text, heard) };
  };
}
