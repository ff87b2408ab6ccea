import { CALLINGS } from "../content/callings.ts";
import { KINDS } from "../content/kinds.ts";
import { PLACES } from "../content/places/index.ts";
import { THINGS } from "../content/things.ts";
import { COMMON_CUES } from "../content/voices/common-cues.ts";
import { VOICES } from "../content/voices/index.ts";
import { stemsOf } from "./cues.ts";
import { contentOf, type Wording } from "./wording.ts";

const WORDS = { least: 2, most: 12 };
const setOf = (words: string) => new Set(words.split(" "));
const tableOf = (pairs: string) =>
  new Map(pairs.split(", ").map((pair) => [pair.split(" ")[0], pair.slice(pair.indexOf(" ") + 1)]));

const SPELLED_OUT = tableOf(
  "u you, ya you, ur your, r are, im i'm, ive i've, id i'd, ill i'll, youre you're, youve you've, youd you'd, youll you'll, weve we've, whats what's, whos who's, wheres where's, hows how's, thats that's, theres there's, hes he's, shes she's, theyre they're, dont don't, doesnt doesn't, didnt didn't, cant can't, wont won't, isnt isn't, arent aren't, wasnt wasn't, havent haven't, wouldnt wouldn't, couldnt couldn't",
);
const TURNED = tableOf(
  "i you, we you, me you, us you, my your, our your, mine yours, ours yours, myself yourself, ourselves yourselves, i'm you're, we're you're, i've you've, we've you've, i'll you'll, we'll you'll, i'd you'd, we'd you'd, am are, your my, yours mine, yourself myself, you're I'm, you've I've, you'll I'll, you'd I'd",
);
/** A verb beside "I" or "you", once that has been turned round. */
const AGREEING = { I: tableOf("are am, were was, weren't wasn't"), you: tableOf("was were") };
const HELPING =
  "are aren't were weren't do don't did didn't have haven't had can can't could couldn't will won't would wouldn't should shall must might";
/** "You" is the subject after one of the first. Otherwise it is the object after one of the second, or before one of the third. */
const BEFORE_SUBJECT = setOf(`${HELPING} if when because and or so think thought know said`);
const BEFORE_OBJECT = setOf("of to for with at on about from by like than is just near behind");
const AFTER_OBJECT = setOf(
  "a an the to for from with in on at up out off some any my our your that this it and or if so now here there how what",
);
const ASIDES =
  /\b(?:lol|haha\w*|lmao|btw|please|tho|though|then|anyway|(?<!(?:my|your|own) )(?:buddy|mate|pal|dude|little guy))\W*$|^(?:\W|(?:but|and|no|aw+|ha(?:ha)+|ok)\b)+|(?<=\byou) (?:two|three|guys|lot|all)\b/gi;
const PAUSE = /[,;:]| - | but |\.\.\./;
const ASKS =
  /^(?:wh|how|do|did|are|is|can|could|will|would|have|has|were|was|should|got|any|ever)/i;

const NAMES = new Map(
  [
    ...Object.values(KINDS).flatMap(({ names }) => names),
    ...Object.values(CALLINGS).map(({ name }) => name),
  ].map((name) => [name.toLowerCase(), name]),
);
const WRITING = JSON.stringify([VOICES, COMMON_CUES, THINGS, PLACES, [...NAMES.keys()]]);
const VOCABULARY = setOf(stemsOf([...new Set(WRITING.match(/[\w']+/g))].join(" ")));

/**
 * The heart of a line as its hearer would say it back: "do you miss it" gives "do I miss it". There is none for a
 * line with a word that the game's own writing lacks, so a monster repeats no slur or misspelling.
 */
export function restatementOf(wording: Wording, hearer: string): string | undefined {
  const clauses = (wording.question ? [wording.question] : wording.typed)
    .flatMap((sentence) => sentence.split(PAUSE))
    .map((clause) => clause.trim().replace(ASIDES, ""));
  const weight = (clause: string) => contentOf(stemsOf(clause)).length;
  const heart =
    (wording.question && clauses.find((clause) => ASKS.test(clause))) ||
    clauses.toSorted((one, other) => weight(one) - weight(other)).at(-1);

  const words = (
    heart
      ?.toLowerCase()
      .replaceAll("’", "'")
      .match(/[\p{L}\p{N}'-]+/gu) ?? []
  )
    .map((word) => SPELLED_OUT.get(word) ?? word)
    .filter((word) => word !== hearer.toLowerCase());
  if (
    words.length < WORDS.least ||
    words.length > WORDS.most ||
    !words.every(isKnown) ||
    words.includes("thank")
  )
    return undefined;
  return agreed(words.map(turned), words).join(" ");
}

function turned(word: string, at: number, words: string[]): string {
  if (word !== "you")
    return TURNED.get(word) ?? word.replace(/^[^']+/, (name) => NAMES.get(name) ?? name);
  const [before = "", after = ""] = [words[at - 1], words[at + 1]];
  const isObject = BEFORE_OBJECT.has(before) || AFTER_OBJECT.has(after) || /^\d*$/.test(after);
  if (at === 0 || BEFORE_SUBJECT.has(before) || !isObject) return "I";
  return ["both", "all", "two", "three"].includes(words[at - 2] ?? "") ? "us" : "me";
}

const agreed = (words: string[], before: string[]): string[] =>
  words.map((word, at) => {
    const beside = (pronoun: string, was: string) =>
      [at - 1, at + 1].some((place) => words[place] === pronoun && before[place] === was);
    const table = beside("I", "you") ? AGREEING.I : beside("you", "i") ? AGREEING.you : undefined;
    return table?.get(word) ?? word;
  });

const isKnown = (word: string): boolean =>
  TURNED.has(word) ||
  stemsOf(word)
    .split(" ")
    .every((stem) => VOCABULARY.has(stem));
