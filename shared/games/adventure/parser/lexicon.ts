import { distance } from "fastest-levenshtein";
import type { Effort } from "../model/effort.ts";
import type { Mind } from "../model/state.ts";
import { keywordOf } from "../model/topics.ts";
import { isEnglish } from "../language/english-words.ts";
import { pairsAcrossStops, wordsOf } from "../language/tokens.ts";
import type { World } from "../world/model.ts";
import type { Intent } from "../language/grammar.ts";
import type { Pattern } from "../language/patterns.ts";
import { LONGEST_VERB } from "../world/actions.ts";

interface Lexicon {
  /** What each of the world's own verbs means: as it is written, and with its words run together. */
  verbs: Map<string, Intent>;
  /** The first word of each of those, with all that it can go on to mean. */
  openers: Map<string, Intent[]>;
  /** Every word in the name of an item or a character. */
  nouns: Set<string>;
  /** The word by which each topic is noticed. */
  topics: Set<string>;
  /** Each pair of words that a name has on either side of a full stop or the like. */
  joined: Set<string>;
}

const lexicons = new WeakMap<World, Lexicon>();

export function lexiconOf(world: World): Lexicon {
  const known = lexicons.get(world);
  if (known) return known;
  Array.from(gatherLexicon(world));
  return lexiconOf(world);
}

/** Gathers it ahead of need, pausing after each line and each thing. */
export function* gatherLexicon(world: World): Generator<void> {
  const lexicon: Lexicon = {
    verbs: new Map(),
    openers: new Map(),
    nouns: new Set(),
    topics: new Set(),
    joined: new Set(),
  };
  for (const { verbs, topic } of world.actions) {
    if (topic) lexicon.topics.add(keywordOf(topic));
    for (const { words, intent } of verbs) {
      const forms = [words, [words.join("")], ...(intent === "other" ? [words.slice(0, 1)] : [])];
      for (const form of forms) addVerb(lexicon, form, intent);
    }
    yield;
  }
  for (const things of [world.items, world.characters]) {
    for (const { name, aliases } of things) {
      for (const pair of pairsAcrossStops(name)) lexicon.joined.add(pair);
      for (const alias of aliases) for (const word of alias) lexicon.nouns.add(word);
      yield;
    }
  }
  for (const { name } of world.rooms) {
    for (const pair of pairsAcrossStops(name)) lexicon.joined.add(pair);
    yield;
  }
  lexicons.set(world, lexicon);
}

const TOPICS_RECALLED = 200;

/** Remembers which topics a text mentions, so that they can be offered. */
export function noteTopics(world: World, mind: Mind, text: string): void {
  const { topics } = lexiconOf(world);
  if (topics.size === 0) return;
  const heard = wordsOf(text).flatMap((word) =>
    [word, word.replace(/s$/, ""), `${word}s`].filter((form) => topics.has(form)),
  );
  if (heard.length > 0)
    mind.heardOf = [...new Set([...(mind.heardOf ?? []), ...heard])].slice(-TOPICS_RECALLED);
}

function addVerb({ verbs, openers }: Lexicon, words: string[], intent: Intent): void {
  const [first = ""] = words;
  if (verbs.has(words.join(" "))) return;
  verbs.set(words.join(" "), intent);
  const meanings = openers.get(first) ?? [];
  if (!meanings.includes(intent)) openers.set(first, [...meanings, intent]);
}

/** The world's verbs that open this sentence. "stomp on" finds a verb written `stompon`. */
export function ownPatterns(world: World, sentence: string[]): Pattern[] {
  const { verbs, openers } = lexiconOf(world);
  const patternOf = (intent: Intent, length: number): Pattern => {
    const before = sentence.slice(0, length).map((word) => [word]);
    return { intent, before, slot: "X", after: [] };
  };

  const written = sentence.slice(0, LONGEST_VERB).flatMap((_word, last) => {
    const intent = verbs.get(sentence.slice(0, last + 1).join(" "));
    return intent ? [patternOf(intent, last + 1)] : [];
  });
  const runTogether = sentence.length > 1 ? openers.get(sentence.slice(0, 2).join("")) : undefined;
  return [...written, ...(runTogether ?? []).map((intent) => patternOf(intent, 2))];
}

/** A typo is compared with this many known words at most. */
const WORDS_COMPARED = 2000;

/** The words that a slip of the paw could have turned into this one, the likeliest first. A real word is no slip. */
export function likelyWords(typed: string, known: Iterable<string>, effort: Effort): string[] {
  if (isEnglish(typed)) return [];
  const allowed = typed.length > 5 ? 2 : typed.length > 2 ? 1 : 0.5;
  const likely = new Map<string, number>();
  let compared = 0;
  for (const word of known) {
    if (++compared > WORDS_COMPARED) break;
    const isClose = word.length > 1 && word !== typed && Math.abs(word.length - typed.length) <= 2;
    effort.spend(isClose ? 4 + 2 * word.length : 0.5);
    const slips = isClose ? slipsBetween(typed, word) : Infinity;
    if (slips <= allowed) likely.set(word, slips);
  }
  return [...likely].sort(([, one], [, other]) => one - other).map(([word]) => word);
}

/** Two letters swapped is the commonest slip, though it takes two edits. Next is one left out. */
function slipsBetween(typed: string, word: string): number {
  const sorted = (text: string) => Array.from(text).sort().join("");
  const edits = distance(typed, word);
  if (edits === 2 && word.length === typed.length && sorted(word) === sorted(typed)) return 0.5;
  return word.length > typed.length ? edits - 0.1 : edits;
}
