import type { Effort } from "../model/effort.ts";
import type { Named } from "../world/model.ts";
import { isEnglish } from "../language/english-words.ts";
import { isSameNoun } from "../language/plurals.ts";
import { otherNamesFor } from "../language/thesaurus.ts";
import { wordsOf } from "../language/tokens.ts";

const SHORTEST_PREFIX = 3;
const SHORTEST_SUFFIX = 4;
/** What it costs to read a name into words. */
const READING_STEPS = 20;

/** Some words, and the same run together. */
interface Phrase {
  words: string[];
  run: string;
}

/** Finds things by what they are called. It works out each answer once. */
export class NameIndex<Candidate extends Named> {
  readonly #entries: { candidate: Candidate; names: Phrase[]; letters: string }[];
  readonly #effort: Effort;
  readonly #answers = new Map<string, Candidate[]>();

  constructor(candidates: Candidate[], effort: Effort) {
    this.#effort = effort;
    this.#entries = candidates.map((candidate) => {
      const { aliases, name } = candidate;
      effort.spend(aliases.reduce((sum, { length }) => sum + 2 + length / 2, READING_STEPS));
      const names = [...aliases, wordsOf(name)].map(phraseOf);
      return { candidate, names, letters: names.map(({ run }) => run).join(" ") };
    });
  }

  /**
   * The things that these words name best: by a whole name, or else by some of a name's words, or
   * else by the beginnings or ends of words, or else by another name for the same thing.
   */
  best(words: string[]): Candidate[] {
    let found = this.#fitting(words);
    for (const other of otherNamesFor(words.at(-1) ?? "")) {
      if (found.length === 0) found = this.#fitting([...words.slice(0, -1), other]);
    }
    return found;
  }

  #fitting(words: string[]): Candidate[] {
    this.#effort.spend(4 + words.length);
    const key = words.join(" ");
    const found = this.#answers.get(key) ?? this.#search(phraseOf(words));
    this.#answers.set(key, found);
    return found;
  }

  #search(typed: Phrase): Candidate[] {
    // However a word fits a name, its stem is among the name's letters. Most names fail that at once.
    const stems = [...new Set(typed.words)].filter((word) => word !== "of").map(stemOf);
    const couldFit = (letters: string) => stems.every((stem) => letters.includes(stem));

    const fits = this.#entries.map(({ names, letters }) => {
      this.#effort.spend(1 + letters.length / 32);
      if (!couldFit(letters)) return 0;
      this.#effort.spend(names.length * stems.length);
      const isPooled = (word: string) =>
        names.some((name) => name.words.some((part) => isSameNoun(word, part)));
      const least = typed.words.length > 1 && typed.words.every(isPooled) ? POOLED : 0;
      return names.reduce((best, name, at) => {
        if (best === WHOLE || !couldFit(name.run)) return best;
        this.#effort.spend(4 + 2 * typed.words.length * name.words.length);
        return Math.max(best, fitOf(typed, name, at === 0));
      }, least);
    });
    const best = fits.reduce((most, fit) => Math.max(most, fit), 1);
    return this.#entries
      .filter((_entry, at) => fits[at] === best)
      .map(({ candidate }) => candidate);
  }
}

export function bestNamed<Candidate extends Named>(
  words: string[],
  candidates: Candidate[],
  effort: Effort,
): Candidate[] {
  return new NameIndex(candidates, effort).best(words);
}

const phraseOf = (words: string[]): Phrase => ({
  words,
  run: words.reduce((run, word) => run + word, ""),
});

const stemOf = (word: string): string => word.replace(/e?s$/, "");

const WHOLE = 4;
/** "fish trimmings", where each word is in another of one thing's names. */
const POOLED = 1.5;

function fitOf({ words, run }: Phrase, name: Phrase, isMain: boolean): number {
  if (words.length === 0) return 0;
  // "key" is a whole alias of many things, and must still be ambiguous among them.
  if (run === name.run && (isMain || words.length > 1)) return WHOLE;

  const alias = name.words;
  const parts = [...alias, ...alias.slice(1).map((word, at) => `${alias[at]}${word}`)];
  const isPart = (word: string) => word === "of" || parts.some((part) => isSameNoun(word, part));
  if (words.every(isPart) || parts.includes(run) || run === name.run) {
    // "box" is a cardboard box sooner than a box lid.
    return isSameNoun(words.at(-1) ?? "", alias.at(-1) ?? "") ? 3 : 2;
  }

  const begins = (word: string) =>
    (word.length >= SHORTEST_PREFIX &&
      parts.some((part) => part.startsWith(word) && isShortFor(word, part.slice(word.length)))) ||
    (word.length >= SHORTEST_SUFFIX &&
      alias.some((part) => part.endsWith(word) && isShortFor(word, part.slice(0, -word.length))));
  return words.every((word) => isPart(word) || begins(word)) ? 1 : 0;
}

/** "hall" is short for a hallway, but a real word is not short for one that only begins like it. */
const isShortFor = (word: string, rest: string): boolean =>
  !isEnglish(word) || (word.length > SHORTEST_PREFIX && rest.length > 2 && isEnglish(rest));

/** Whether the words end as one of its names does: a shed key is called "key", and not "shed". */
export const isCalled = ({ aliases }: Named, words: string[]): boolean =>
  aliases.some((alias) =>
    [words.at(-1) ?? "", ...otherNamesFor(words.at(-1) ?? "")].some((word) =>
      isSameNoun(word, alias.at(-1) ?? ""),
    ),
  );
