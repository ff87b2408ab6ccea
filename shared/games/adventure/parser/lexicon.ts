import { distance } from "fastest-levenshtein";
import type { World } from "../world/model.ts";
import type { Pattern } from "../language/patterns.ts";

interface Lexicon {
  /** The world's own verbs, by their first word and by all their words run together. */
  patterns: Map<string, Pattern[]>;
  /** Every word in the name of an item or a character. */
  nouns: Set<string>;
}

const lexicons = new WeakMap<World, Lexicon>();

export function lexiconOf(world: World): Lexicon {
  const lexicon = lexicons.get(world) ?? gather(world);
  lexicons.set(world, lexicon);
  return lexicon;
}

function gather({ actions, items, characters }: World): Lexicon {
  const patterns = new Map<string, Pattern[]>();
  const known = new Set<string>();

  for (const { words, intent } of actions.flatMap(({ verbs }) => verbs)) {
    const forms = [words, [words.join("")], ...(intent === "other" ? [words.slice(0, 1)] : [])];
    for (const form of forms) {
      const [first = ""] = form;
      if (known.has(form.join(" "))) continue;
      known.add(form.join(" "));

      const listed = patterns.get(first) ?? [];
      listed.push({ intent, before: form.map((word) => [word]), slot: "X", after: [] });
      patterns.set(first, listed);
    }
  }
  const nouns = new Set([...items, ...characters].flatMap(({ aliases }) => aliases.flat()));
  return { patterns, nouns };
}

/** The world's verbs that could open this sentence. "stomp on" finds a verb written `stompon`. */
export function ownPatterns(world: World, [first = "", second]: string[]): Pattern[] {
  const { patterns } = lexiconOf(world);
  const runTogether = second === undefined ? [] : (patterns.get(first + second) ?? []);
  return [
    ...(patterns.get(first) ?? []),
    ...runTogether.map((pattern) => ({ ...pattern, before: [[first], [second ?? ""]] })),
  ];
}

/** The words that a slip of the paw could have turned into this one, the likeliest first. */
export function likelyWords(typed: string, known: Iterable<string>): string[] {
  const allowed = typed.length > 5 ? 2 : typed.length > 2 ? 1 : 0.5;
  return [...new Set(known)]
    .filter(
      (word) => word.length > 1 && word !== typed && Math.abs(word.length - typed.length) <= 2,
    )
    .map((word) => ({ word, slips: slipsBetween(typed, word) }))
    .filter(({ slips }) => slips <= allowed)
    .sort((one, other) => one.slips - other.slips)
    .map(({ word }) => word);
}

/** Two letters swapped is the commonest slip, though it takes two edits. Next is one left out. */
function slipsBetween(typed: string, word: string): number {
  const sorted = (text: string) => Array.from(text).sort().join("");
  const edits = distance(typed, word);
  if (edits === 2 && sorted(word) === sorted(typed)) return 0.5;
  return word.length > typed.length ? edits - 0.1 : edits;
}
