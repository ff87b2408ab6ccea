/** "Pip", "Pip and Mo", "Pip, Mo and Ash". */
export function listed(words: readonly string[], last = "and"): string {
  if (words.length <= 1) return words.join("");
  return `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");

export const spelt = (count: number): string => NUMBERS[count] ?? String(count);

const SOUNDED_AS_A_VOWEL = /^(?:[aeiou]|h(?:our|onest|onou?r|eir))/i;
const SOUNDED_AS_A_CONSONANT = /^(?:uni(?![mn]|de)|u[bkrst][aeiou]|eu|ewe|onc?e\b)/i;

/** By the sound and not the letter: "an hourglass", "a uniform". */
export function withArticle(noun: string): string {
  const an = SOUNDED_AS_A_VOWEL.test(noun) && !SOUNDED_AS_A_CONSONANT.test(noun);
  return `${an ? "an" : "a"} ${noun}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const times = (count: number): string => ["once", "twice"][count - 1] ?? `${count} times`;

/** Cuts a text to this many characters, the last of them an ellipsis. */
export const clipped = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;
