/** How often each n-gram occurs in a line. Words and characters are weighed apart. */
export type Grams = [words: Map<string, number>, characters: Map<string, number>];

const LONGEST_LINE = 500;
const NEGATIONS = new Set(
  "not no never dont wont cant isnt arent aint nobody nothing wouldnt didnt couldnt".split(" "),
);
/** How many words a negation colours, unless punctuation ends it first. */
const NEGATION_REACH = 4;
const CHARACTER_LENGTHS = [2, 3, 4, 5];

/** Lower case, with plain quotes and single spaces. */
export function tidied(text: string): string {
  const plain = text.normalize("NFKC").toLowerCase().replace(/[‘’`]/g, "'").replace(/[“”]/g, '"');
  return plain.replace(/\s+/g, " ").trim().slice(0, LONGEST_LINE);
}

export function gramsOf(line: string): Grams {
  const text = tidied(line).replaceAll("'", "");
  return [counted(wordGrams(text)), counted(characterGrams(text))];
}

/** Words, pairs of words, and "~hurt" for a "hurt" that follows a "not". */
function* wordGrams(text: string): Generator<string> {
  let before = "^";
  let negated = 0;

  for (const word of text.match(/[\p{L}\p{N}]+|\S/gu) ?? []) {
    yield `w ${word}`;
    yield `w ${before} ${word}`;
    if (negated > 0) yield `w ~${word}`;

    negated = NEGATIONS.has(word) ? NEGATION_REACH : /[\p{L}\p{N}]/u.test(word) ? negated - 1 : 0;
    before = word;
  }
  yield `w ${before} $`;
}

/** Pieces of words, which survive typos and endings. */
function* characterGrams(text: string): Generator<string> {
  for (const word of text.split(" ")) {
    const letters = Array.from(` ${word} `);
    for (const length of CHARACTER_LENGTHS) {
      for (let at = 0; at + length <= letters.length; at++) {
        yield `c${letters.slice(at, at + length).join("")}`;
      }
    }
  }
}

function counted(grams: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const gram of grams) counts.set(gram, (counts.get(gram) ?? 0) + 1);
  return counts;
}
