import type { Clause } from "../../../../shared/games/donjon/speech/judgment.ts";

const LEAD_IN =
  "(?:(?:lol|haha|wow|ew|yeah|also|anyway|and|but|so|ok|okay|well|then|now|hey|hi|hello|yo|oh|um|uh|hmm|wait|sorry|please|pray|thanks|excuse me|there|to|for|from) )*";
const ASKING = "(?:who|whom|whose|what|wat|wut|which|where|when|why|how|whence|whither)";
const HELPING =
  "(?:am|is|are|r|art|was|were|does|doth|dost|did|has|hast|can|canst|could|will|wilt|would|shall|should|may|might|must|isnt|arent|aint|didnt|doesnt|cant|wont|wouldnt|couldnt)";
const PERSON = "(?:i|you|u|ya|ye|thou|we|they)";
const SUBJECT = `(?:${PERSON}|he|she|it|this|that|these|those|there|the|your|ur|my|our|any\\w*|some\\w+|every\\w+|\\w+s|\\d+)`;

const OPEN = new RegExp(`^${LEAD_IN}(?:${ASKING}(?:s|d|re)?|wdym|y (?=r|u|are|do))\\b`);
const YES_OR_NO = new RegExp(
  `^${LEAD_IN}(?:${HELPING} ${SUBJECT}|(?:do|have) ${PERSON}|dont you (?!dare)|do (?!this|his|as|us)\\w+s|wanna|want to|got any|mind if)\\b`,
);
/** These open like questions: "what a hat", "how kind", "when I was young", "may your days be long". */
const STATEMENT = new RegExp(
  `^${LEAD_IN}(?:what an?\\b|how \\w+(?: of you| you are)?(?<!come|so|much|many|long|far|old)$|(?:when|what|where) (?:i|we|he|she|they)\\b|may (?!i\\b|we\\b))`,
);
/** A question that follows other words with no comma: "you look glum whats wrong". */
const TRAILING = new RegExp(
  `(?<!know|see|tell \\w+|thats|is|wonder) (?:whats \\w+|${ASKING} (?:would|do|did|are) (?:you|u))\\b`,
);
const ASKS = new RegExp(`\\b${ASKING}s?\\b`);

/** Whether a tidied line is worded as a question, with or without the mark. The last question counts. */
export function questionIn(text: string): Clause["question"] {
  const sentences =
    text
      .replaceAll("we're", "we are")
      .replaceAll("'", "")
      .match(/[^.!?]+[.!?]*|\?/g) ?? [];
  return sentences.map(questionInSentence).filter(Boolean).at(-1);
}

function questionInSentence(sentence: string): Clause["question"] {
  const isMarked = sentence.includes("?");
  for (const clause of sentence.split(/[,;:.!?]/).map((words) => words.trim())) {
    if (!isMarked && STATEMENT.test(clause)) continue;
    if (OPEN.test(clause)) return "open";
    if (YES_OR_NO.test(clause)) return "yes-no";
  }
  if (!isMarked)
    return / (?:in|of|for|like|with|to) (?:what|who)$/.test(sentence) || TRAILING.test(sentence)
      ? "open"
      : undefined;
  return ASKS.test(sentence) ? "open" : "yes-no";
}
