import { charactersInSight, isDark, itemsInSight, carried, roomOf } from "../model/sight.ts";
import type { Standpoint } from "../model/state.ts";
import type { Thing } from "../model/things.ts";
import type { Named } from "../world/model.ts";
import { otherNamesFor } from "../language/thesaurus.ts";
import { wordsOf } from "../language/tokens.ts";

const SHORTEST_PREFIX = 3;
const SHORTEST_SUFFIX = 4;
/** Words that a description may hold without mentioning anything. */
const GLUE = new Set(
  "and but you are is it was has have that this with for from here there not of to in on at what he she they me".split(
    " ",
  ),
);

/** A name that begins with one of these takes no "the". */
const POSSESSIVES = new Set(["her", "his", "its", "their", "your", "our", "my"]);

/**
 * The things that these words name best: by a whole name, or else by some of a name's words, or
 * else by the beginnings or ends of words, or else by another name for the same thing.
 */
export function bestNamed<Candidate extends Named>(words: string[], candidates: Candidate[]) {
  const found = bestFitting(words, candidates);
  if (found.length > 0) return found;

  const [rest, last] = [words.slice(0, -1), words.at(-1) ?? ""];
  const others = otherNamesFor(last).map((word) => bestFitting([...rest, word], candidates));
  return others.find(({ length }) => length > 0) ?? [];
}

function bestFitting<Candidate extends Named>(words: string[], candidates: Candidate[]) {
  const fits = candidates.map(({ aliases, name }) =>
    Math.max(...[...aliases, wordsOf(name)].map((alias, at) => fitOf(words, alias, at === 0))),
  );
  const best = Math.max(...fits);
  return best > 0 ? candidates.filter((_candidate, at) => fits[at] === best) : [];
}

function fitOf(words: string[], alias: string[], isMain: boolean): number {
  if (words.length === 0) return 0;
  const run = words.join("");
  // "key" is a whole alias of many things, and must still be ambiguous among them.
  if (run === alias.join("") && (isMain || words.length > 1)) return 4;

  const parts = [...alias, ...alias.slice(1).map((word, at) => `${alias[at]}${word}`)];
  const isPart = (word: string) => word === "of" || parts.some((part) => isSame(word, part));
  if (words.every(isPart) || parts.includes(run) || run === alias.join("")) {
    // "box" is a cardboard box sooner than a box lid.
    return isSame(words.at(-1) ?? "", alias.at(-1) ?? "") ? 3 : 2;
  }

  const begins = (word: string) =>
    (word.length >= SHORTEST_PREFIX && parts.some((part) => part.startsWith(word))) ||
    (word.length >= SHORTEST_SUFFIX && alias.some((part) => part.endsWith(word)));
  return words.every((word) => isPart(word) || begins(word)) ? 1 : 0;
}

function isSame(word: string, other: string): boolean {
  const [short, long] = word.length < other.length ? [word, other] : [other, word];
  return long === short || long === `${short}s` || long === `${short}es`;
}

/** Something that is only mentioned in what the cat can see. Its text is the sentence that does. */
export function mentioned(words: string[], at: Standpoint): Thing | undefined {
  if (words.length === 0 || words.some((word) => GLUE.has(word) && word !== "of")) return undefined;
  if (words.every((word) => GLUE.has(word))) return undefined;

  const sentence = proseInSight(at)
    .flatMap((prose) => prose.split(/(?<=[.!?]) /))
    .find((one) => {
      const said = wordsOf(one);
      return words.every((word) => said.some((other) => isSame(word, other)));
    });
  if (!sentence) return undefined;
  const proper = POSSESSIVES.has(words[0] ?? "");
  return { kind: "scenery", name: words.join(" "), proper, aliases: [words], text: sentence };
}

function proseInSight(at: Standpoint): string[] {
  if (isDark(at)) return [];
  const room = roomOf(at);
  const things = [...itemsInSight(at), ...charactersInSight(at), ...carried(at)];
  const examined = things.flatMap(({ actions }) =>
    actions.filter(({ verbs }) => verbs[0]?.intent === "examine").map(({ message }) => message),
  );
  return [
    room.description,
    ...things.map(({ description }) => description),
    ...room.details.map(({ text }) => text),
    ...examined,
  ];
}
