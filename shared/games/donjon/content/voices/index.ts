import type { KindId } from "../kinds.ts";
import { bandit } from "./bandit/index.ts";
import { COMMON_CUES } from "./common-cues.ts";
import { dragon } from "./dragon/index.ts";
import { goblin } from "./goblin/index.ts";
import { rock } from "./rock/index.ts";
import { slime } from "./slime/index.ts";
import { snake } from "./snake/index.ts";
import type { Cues, Question, Voice } from "../voice.ts";

export const VOICES: Record<KindId, Voice> = { slime, goblin, bandit, snake, rock, dragon };

export const voiceOf = ({ kind }: { kind: KindId }): Voice => VOICES[kind];

/** Those that it asks of its own accord, and those among its lines. */
export function questionsIn({ questions, lines, tempers }: Voice): Question[] {
  const spoken = [lines, ...Object.values(tempers)].flatMap((table) => Object.values(table).flat());
  return [...questions, ...spoken.filter((line) => typeof line !== "string")];
}

const QUESTIONS = new Map(
  Object.entries(VOICES).flatMap(([kind, voice]) =>
    questionsIn(voice).map((question) => [`${kind} ${question.id}`, question]),
  ),
);

export const questionOf = ({ kind }: { kind: KindId }, id: string): Question | undefined =>
  QUESTIONS.get(`${kind} ${id}`);

export const cuesFor = ({ subjects }: Voice, id: string): Cues =>
  [COMMON_CUES[id], subjects[id]?.cues].filter(Boolean).join(", ");
