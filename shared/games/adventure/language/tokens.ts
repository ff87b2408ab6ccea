import { RESPELLINGS } from "./thesaurus.ts";

const ARTICLES = new Set(["the", "a", "an", "some", "my", "your", "his", "its"]);

/** What people say around a command. */
const OPENINGS = [
  "please|pls|plz|now|just|ok|okay|and|so|well|um|hmm|maybe|first|next|quickly|carefully|gently",
  "quick|right|oh|finally|also|quietly|slowly|lets|let me|try to|try and|can i|could i|may i|can you|can we|ill|i will",
  "i want to|i wanna|i would like to|id like to|i need to|im going to|i am going to|im gonna",
  "id better|i had better|i should|i might|i think ill|i guess ill|i think i should|we should",
  "time to|want to|wanna|gonna|alright|yeah and|can u|could you|go and|i",
]
  .flatMap((row) => row.split("|"))
  .map((phrase) => phrase.split(" "));
const CLOSINGS = new Set(
  "please pls plz now thanks lol again too quickly carefully gently quietly slowly loudly instead anymore".split(
    " ",
  ),
);

/** Lower-case words without accents or apostrophes. */
export function wordsOf(text: string, articles?: "keep articles"): string[] {
  // Normalising sorts each run of accents, in quadratic time, so they are dropped before it too.
  const plain = text
    .replace(/\p{M}/gu, "")
    .normalize("NFKD")
    .replace(/\p{M}|['’`]/gu, "")
    .toLowerCase();
  const words = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  // The last word of "save a" or "vitamin a" is a letter.
  const isArticle = (word: string, at: number) =>
    ARTICLES.has(word) && !(word === "a" && at === words.length - 1);
  const meaty = articles ? words : words.filter((word, at) => !isArticle(word, at));
  return meaty.length > 0 ? meaty : words;
}

const STOP = /[.;!?]|\bthen\b/i;
const TITLES = new Set("mr mrs ms dr st prof capt sgt lt mt rev".split(" "));

/** "Mr. Smith's Office" gives "mr smiths". */
export function pairsAcrossStops(name: string): string[] {
  const parts = STOP.test(name) ? name.split(STOP) : [];
  return parts.slice(1).map((part, at) => pairOf(parts[at] ?? "", part));
}

const pairOf = (before: string, after: string): string =>
  `${wordsOf(before, "keep articles").at(-1)} ${wordsOf(after, "keep articles")[0]}`;

/** Cuts a line at full stops, semicolons and "then", unless a title or a name holds one. A comma is kept as "and". */
export function sentencesOf(line: string, joined: ReadonlySet<string> = new Set()): string[][] {
  const [first = "", ...rest] = line.split(new RegExp(`(${STOP.source})`, "i"));
  const sentences = [first];
  for (let at = 0; at < rest.length; at += 2) {
    const [stop, part = ""] = [rest[at], rest[at + 1]];
    const pair = pairOf(rest[at - 1] ?? first, part);
    const isTitle = stop === "." && TITLES.has(pair.split(" ")[0] ?? "");
    sentences.push(isTitle || joined.has(pair) ? `${sentences.pop()} ${stop} ${part}` : part);
  }
  return sentences
    .map((part) => respelt(wordsOf(part.replace(/[,&+]/g, " and "))))
    .map((words) => words.filter((word, at) => word !== "and" || words[at + 1] !== "and"))
    .map(trimAnds)
    .filter((words) => words.length > 0);
}

/** Also shortens a drawn-out word: "meoooow" is "meow". */
function respelt(words: string[]): string[] {
  return words.flatMap((word, at) => {
    const inTheMiddle =
      at > 0 && at < words.length - 1 && ![words[at - 1], words[at + 1]].includes("and");
    const plain = word.length > 1 || inTheMiddle ? RESPELLINGS.get(word) : undefined;
    if (plain !== undefined) return plain.split(" ").filter(Boolean);
    if (/^z{2,}$/.test(word)) return "sleep";
    if (/^his{2,}$/.test(word)) return "hiss";
    return /(\p{L})\1\1/u.test(word) ? word.replace(/(\p{L})\1+/gu, "$1") : word;
  });
}

export function trimAnds(words: string[]): string[] {
  const first = words.findIndex((word) => word !== "and");
  return first < 0 ? [] : words.slice(first, words.findLastIndex((word) => word !== "and") + 1);
}

/** "please just take key now" is "take key". At least one word is always left. */
export function withoutManners(words: string[]): string[] {
  let [from, to] = [0, words.length];
  const isOpening = (phrase: string[]) =>
    phrase.length < to - from && phrase.every((word, at) => words[from + at] === word);
  for (let found = OPENINGS.find(isOpening); found; found = OPENINGS.find(isOpening)) {
    from += found.length;
  }

  const closes = (word = "") => CLOSINGS.has(word) || word === "and";
  while (to - from > 1 && closes(words[to - 1])) to -= 1;
  return words.slice(from, to);
}

export const opens = (words: string[], phrase: string[]): boolean =>
  phrase.every((word, at) => words[at] === word);

export function splitAt(words: string[], isJoint: (word: string) => boolean): string[][] {
  const parts: string[][] = [[]];
  for (const word of words) {
    if (isJoint(word)) parts.push([]);
    else parts.at(-1)?.push(word);
  }
  return parts;
}
