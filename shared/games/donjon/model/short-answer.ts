import { NEGATIVES } from "../content/echoes.ts";
import { voiceOf } from "../content/voices/index.ts";
import type { Judgment } from "../speech/judgment.ts";
import type { Monster } from "./state.ts";

/** "I do", "dey don't", "no". None of its words is a player's. */
export function shortAnswer(
  monster: Monster,
  { yes, subject, verb }: NonNullable<Judgment["echo"]>,
): string {
  const { accent } = voiceOf(monster);
  const words = subject && verb ? [subject, yes ? verb : NEGATIVES[verb]] : [yes ? "yes" : "no"];
  return words.map((word) => accent[word] ?? word).join(" ");
}
