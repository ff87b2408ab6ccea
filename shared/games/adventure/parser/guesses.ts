import { findWay } from "./ways.ts";
import { the } from "../model/things.ts";
import { DIRECTIONS } from "../language/directions.ts";
import { suggest, type Trouble } from "./command.ts";
import { PREPOSITIONS } from "../language/grammar.ts";
import { lexiconOf, likelyWords } from "./lexicon.ts";
import { IDLE_PHRASES } from "../language/idle-verbs.ts";
import { VERBS } from "../language/patterns.ts";
import type { ParseContext } from "./scope.ts";
import { wordsOf } from "../language/tokens.ts";

type Test = (sentence: string[]) => boolean;

/** Verbs that turn up in talk without being meant as commands. */
const CHATTER = new Set(
  "i do have what whats who how is no yes ok okay about here room back stuff let".split(" "),
);

const USUAL_VERBS = new Set([
  ...DIRECTIONS.keys(),
  ...VERBS,
  ...IDLE_PHRASES.filter((phrase) => !phrase.includes(" ")),
]);
/** Of each kind of guess. Each try reads the rest of the sentence again. */
const MOST_TRIES = 12;
/** In words. Nobody wants to be asked whether they meant a longer one. */
const LONGEST_GUESS = 24;

/**
 * The best that can be made of a sentence that opens with no verb: a typo mended, a command found
 * further on, or a question about the thing that it names. A guess is never obeyed unasked.
 */
export function guessAt(at: ParseContext, sentence: string[], isCommand: Test): Trouble {
  const makesSense: Test = (guess) => guess.length <= LONGEST_GUESS && isCommand(guess);
  const [first = "", ...rest] = sentence;
  const named = (word: string) =>
    word.length > 2 ? at.scope.named([word]).find(({ kind }) => kind !== "self") : undefined;

  const { openers } = lexiconOf(at.world);
  const isKnown = USUAL_VERBS.has(first) || openers.has(first) || named(first) !== undefined;
  const mendings = isKnown ? [] : likelyWords(first, verbsWith(openers.keys()), at.effort);
  const mended = mendings.slice(0, MOST_TRIES).find((word) => makesSense([word, ...rest]));
  if (mended) return suggest(first, mended, sentence);

  let tries = 0;
  const mayTry = () => ++tries <= MOST_TRIES;
  const start = rest.findIndex(
    (verb, from) =>
      verb.length > 1 &&
      !CHATTER.has(verb) &&
      !PREPOSITIONS.has(verb) &&
      mayTry() &&
      makesSense(rest.slice(from)),
  );
  const guess = rest.slice(start);
  if (start >= 0) return { trouble: `Did you mean "${guess.join(" ")}"?`, guess };

  const thing = named(sentence.find(named) ?? "");
  const lost = isKnown ? "" : `I don't know how to "${first}". `;
  if (thing) {
    const question = { before: [], after: wordsOf(thing.name), among: [] };
    return { trouble: `${lost}What do you want to do with ${the(thing)}?`, question };
  }
  if (mendings[0] && rest.length < 3) return suggest(first, mendings[0], sentence);

  const advice = 'Try a verb and a thing, such as "take key", or type "help".';
  const fault =
    rest.length > 0
      ? `I got as far as "${first}", but not "${rest.join(" ")}". `
      : `"${first}" needs more words. `;
  return { trouble: `${lost || fault}${advice}` };
}

function* verbsWith(own: Iterable<string>): Generator<string> {
  yield* USUAL_VERBS;
  yield* own;
}

/** "check out the hallway" names no thing, but does name a place. */
export function guessAtPlace(at: ParseContext, words: string[]): Trouble | undefined {
  const guess = ["go", "to", ...words.filter((word) => !PREPOSITIONS.has(word))];
  const way = words.join("").length > 3 && findWay(at, guess);
  return way && way.length > 0
    ? { trouble: `Did you mean "${guess.join(" ")}"?`, guess }
    : undefined;
}
