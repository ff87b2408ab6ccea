import { directionOf } from "./directions.ts";
import { GRAMMAR, type Intent } from "./grammar.ts";

const SLOTS = ["X", "x", "D", "*"] as const;
export type Slot = (typeof SLOTS)[number];

export interface Pattern {
  intent: Intent;
  before: string[][];
  slot?: Slot;
  after: string[][];
}

/** One way to read a sentence. */
export interface Reading {
  intent: Intent;
  /** The words that matched the pattern's own. */
  verb: string[];
  slot?: Slot;
  /** The words that fell in its slot. */
  rest: string[];
}

const isIntent = (name: string): name is Intent => name in GRAMMAR;

const PATTERNS = Object.keys(GRAMMAR)
  .filter(isIntent)
  .flatMap((intent) => GRAMMAR[intent].map((text) => compile(intent, text)));

const BY_FIRST_WORD = new Map<string, Pattern[]>();
for (const pattern of PATTERNS) {
  for (const word of pattern.before[0] ?? [""]) {
    BY_FIRST_WORD.set(word, [...(BY_FIRST_WORD.get(word) ?? []), pattern]);
  }
}

export const VERBS = [...BY_FIRST_WORD.keys()].filter(Boolean);
export const GRAMMAR_WORDS = new Set(
  PATTERNS.flatMap((one) => [...one.before, ...one.after].flat()),
);

function compile(intent: Intent, text: string): Pattern {
  const parts = text.split(" ");
  const slot = SLOTS.find((name) => parts.includes(name));
  const at = slot ? parts.indexOf(slot) : parts.length;
  const choices = parts.map((part) => part.split("/"));
  return { intent, before: choices.slice(0, at), slot, after: choices.slice(at + 1) };
}

/**
 * Every reading of a sentence, the closest fit first. A world's own verbs win a tie.
 *
 * The grammar is a table, and this one function reads all of it. A new way
 * to say something is a new row, not new code.
 */
export function readingsOf(words: string[], own: Pattern[] = []): Reading[] {
  const known = [words[0] ?? "", ""].flatMap((first) => BY_FIRST_WORD.get(first) ?? []);
  return [...own, ...known]
    .flatMap((pattern) => match(pattern, words) ?? [])
    .sort((one, other) => closeness(other) - closeness(one));
}

function match({ intent, before, slot, after }: Pattern, words: string[]): Reading | undefined {
  const end = words.length - after.length;
  const fits = (choices: string[][], from: number) =>
    choices.every((choice, at) => choice.includes(words[from + at] ?? ""));
  if (end < before.length || !fits(before, 0) || !fits(after, end)) return undefined;

  const rest = words.slice(before.length, end);
  if (!slot && rest.length > 0) return undefined;
  if (slot === "D" && !directionOf(rest[0] ?? "")) return undefined;
  return { intent, verb: [...words.slice(0, before.length), ...words.slice(end)], slot, rest };
}

/** More words matched is closer. Then come a pattern with no slot, a direction, and things. */
function closeness({ verb, slot, rest }: Reading): number {
  if (!slot) return verb.length + 0.9;
  if (slot === "D") return verb.length + (rest.length === 1 ? 1.5 : 0.3);
  if (slot === "*") return verb.length + 0.2;
  return verb.length + (rest.length > 0 ? 0.5 : 0.1);
}

/** What a world's verb means to the parser: "look under" is a search, and "flush" is its own. */
export function intentOfVerb(verb: string[]): Intent {
  const readings = readingsOf([...verb, "thing"]);
  return readings.find(({ slot }) => slot === "X" || slot === "x")?.intent ?? "other";
}
