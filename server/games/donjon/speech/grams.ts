/** How often each n-gram occurs in a line. Words and characters are weighed apart. */
export type Grams = [words: Map<string, number>, characters: Map<string, number>];

export const LONGEST_LINE = 500;
const NEGATIONS = new Set(
  "not no never dont wont cant isnt arent aint nobody nothing wouldnt didnt couldnt wasnt doesnt hardly".split(
    " ",
  ),
);
/** How many words a negation colours, unless punctuation ends it first. */
const NEGATION_REACH = 3;
const CHARACTER_LENGTHS = [2, 3, 4, 5];

/** Lower case, with plain quotes and single spaces. */
export function tidied(text: string): string {
  const lower = text.slice(0, LONGEST_LINE).normalize("NFKC").toLowerCase();
  const plain = lower.replace(/[‘’`]/g, "'").replace(/[“”]/g, '"');
  return plain.replace(/\s+/g, " ").trim().slice(0, LONGEST_LINE);
}

export function gramsOf(line: string): Grams {
  const tokens = tokensOf(tidied(line).replaceAll("'", ""));
  return [counted(wordGrams(tokens)), counted(characterGrams(tokens))];
}

interface Token {
  word: string;
  /** "~" if it follows a "not": "~hurt" has nothing in common with "hurt". */
  mark: string;
}

function tokensOf(text: string): Token[] {
  let negated = 0;
  return (text.match(/[\p{L}\p{N}]+|\S/gu) ?? []).map((word) => {
    const isWord = /[\p{L}\p{N}]/u.test(word);
    const mark = negated > 0 && isWord ? "~" : "";
    negated = NEGATIONS.has(word) ? NEGATION_REACH : isWord ? negated - 1 : 0;
    return { word, mark };
  });
}

/** Words, and pairs of words. */
function* wordGrams(tokens: Token[]): Generator<string> {
  let before = "^";
  for (const { word, mark } of tokens) {
    yield `w ${mark}${word}`;
    yield `w ${before} ${word}`;
    before = word;
  }
  yield `w ${before} $`;
}

/** Pieces of words, which survive typos and endings. */
function* characterGrams(tokens: Token[]): Generator<string> {
  for (const { word, mark } of tokens) {
    const letters = Array.from(` ${word} `);
    for (const length of CHARACTER_LENGTHS) {
      for (let at = 0; at + length <= letters.length; at++) {
        yield `c${mark}${letters.slice(at, at + length).join("")}`;
      }
    }
  }
}

function counted(grams: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const gram of grams) counts.set(gram, (counts.get(gram) ?? 0) + 1);
  return counts;
}
