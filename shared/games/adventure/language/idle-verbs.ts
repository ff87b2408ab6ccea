import { IDLE_VERBS } from "../content/idle-verbs.ts";

/** A verb that changes nothing unless a world gives a thing a line for it. */
export interface IdleVerb {
  words: string[];
  alone: string;
  /** `IT` is the thing. Without it, whatever follows the verb is not read. */
  withThing?: string;
}

const BY_PHRASE = new Map<string, IdleVerb>(
  IDLE_VERBS.flatMap(([phrases, alone, withThing]) =>
    phrases
      .split("/")
      .map((phrase) => [phrase, { words: phrase.split(" "), alone, withThing }] as const),
  ),
);
const LONGEST = Math.max(...Array.from(BY_PHRASE.values(), ({ words }) => words.length));

export const IDLE_PHRASES = [...BY_PHRASE.keys()];

/** The longest that opens this sentence. */
export function idleVerbOf(sentence: string[]): IdleVerb | undefined {
  for (let length = Math.min(LONGEST, sentence.length); length > 0; length--) {
    const verb = BY_PHRASE.get(sentence.slice(0, length).join(" "));
    if (verb) return verb;
  }
  return undefined;
}
