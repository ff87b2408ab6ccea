import { KINDS } from "../content/kinds.ts";
import { phrasesIn, stemsOf } from "./cues.ts";

/** A line cut up for matching, in stems. */
export interface Wording {
  /** As it was typed. */
  text: string;
  whole: string;
  words: number;
  /** Each without a name or an "ok, so" before it. */
  sentences: string[];
  /** The sentences that matter: its last question if it has one, and otherwise all. */
  focus: string[];
  /** That question as it was typed, or nothing. */
  question: string;
}

const NAMES = Object.values(KINDS).flatMap(({ names, name }) => [...names, name]);
const LEAD_IN = new RegExp(
  `^(?:\\W|(?:ok|okay|so|and|well|hey|hi|oh|um|uh|hmm|wait|then|also|anyway|haha|lol|yeah|mate|please|look|listen|${NAMES.join("|")})\\b)+`,
  "i",
);
const ASKS =
  /^(?:who|whose|what|wh?at'?s|which|where|when|why|how|do|does|did|are|is|can|could|will|would|have you|any|tell)/i;
const BREAK =
  /(?<=[.!?;*])(?<!\.\.)\s+|,\s+(?=(?:but |so |and )?(?:who|what|where|why|how|do|are|is|can|you|i|we)\b)/i;

/** A tag that asks for an opinion, and is not the question. */
const TAG = /,? (?:you reckon|do you think|you think)(?=\?*$)/i;

/** A guess at the answer to the question before it: "How old are you? Like a million?" */
const GUESS = /^(?:like|or|maybe) /i;

/** The end of a question, which it would mean much the same without. */
const AFTERTHOUGHT =
  /(?<=\S+ \S+ \S+),? (?:apart from|besides|other than|except|aside from|after all|with all|all day|so far|by any chance|by the way|at all|then\b|these days).*/i;

/** These point back to something that has been said. */
export const PRONOUNS = "that, it, he, she, him, her, his, he's, she's, they, them, their";

/** Words that say nothing of what a line is about. */
const FILLER = new Set(
  stemsOf(
    `a about actually after again all also always am an and any anybody anyone anything anyway are aren't around as ask at
    back be because been before being bit both buddy but by can can't come could dear did didn't do does doesn't doing don't
    down else even ever exactly explain fella for friend from get give go going gonna got guy had happen happened has have he he's
    her here hey him his honestly how how's i i'd i'll i'm i've if in into is isn't it it's its just kind know like little
    least lot many today tonight mate maybe me mean mind more most much my no not now of oh ok okay on one or our out own pal please quite r really
    said say she she's should sir so some somebody something sort still story stuff such tell than that that's the their them then
    there there's these they thing think this those though to too u um up ur us very wait was we we're well were what what's when where
    where's which who who's whose why will with would wow ya yeah yes you you're you've your yours yourself ${NAMES.join(" ")}`,
  ).split(" "),
);

/** The last question of a line often lacks its mark. */
const isAsked = (sentence: string): boolean =>
  sentence.includes("?") || /^(?:wh|how )\S* ?(?:is|are|do|did|in|your|the)\b/i.test(sentence);

export function wordingOf(text: string, isQuestion: boolean): Wording {
  const whole = stemsOf(text);
  const raw = text
    .replace(TAG, "")
    .split(BREAK)
    .map((sentence) => sentence.replace(LEAD_IN, "") || sentence);
  const asked =
    isQuestion &&
    (raw.findLast((one, at) => isAsked(one) && !(at > 0 && GUESS.test(one))) ??
      raw.findLast((one) => ASKS.test(one)));
  const sentences = raw.map(stemsOf);
  return {
    text,
    whole,
    words: whole.trim().split(" ").length,
    sentences,
    focus: asked ? [stemsOf(asked.replace(AFTERTHOUGHT, ""))] : sentences,
    question: asked || "",
  };
}

/** The words of a sentence that are about something, leaving out those that are among these cues. */
export function contentOf(stems: string, cues = ""): string[] {
  const cued = new Set(phrasesIn(cues, stems).flatMap((phrase) => phrase.split(" ")));
  return stems.split(" ").filter((word) => !FILLER.has(word) && !cued.has(word));
}
