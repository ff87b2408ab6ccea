import { otherNamesFor } from "../language/thesaurus.ts";
import { isSameNoun } from "../language/plurals.ts";
import type { Action, Character, Named } from "../world/model.ts";
import { holding } from "./facts.ts";
import type { Mind, Standpoint } from "./state.ts";

const ITSELF = new Set("self itself himself herself themself themselves yourself you".split(" "));
const FILLER = new Set(
  "of to for on in is are was do does did i can how what where why who that this it".split(" "),
);

/** The word by which a topic is noticed in the story. */
export const keywordOf = ({ aliases: [name = []] }: Named): string => name.at(-1) ?? "";

/** Of the lines for each topic, the first whose condition holds. */
function topicsOf(at: Standpoint, { actions }: Character): Action[] {
  const lines = holding(
    at,
    actions.filter(({ topic }) => topic),
  );
  const firsts = new Map<string | undefined, Action>();
  for (const line of lines) {
    const first = firsts.get(line.topic?.name);
    if (!first || (!first.when && line.when)) firsts.set(line.topic?.name, line);
  }
  return [...firsts.values()];
}

/** The topic that these words name most fully. Every line of a topic answers to the names of them all. */
export function topicFor(
  at: Standpoint,
  character: Character,
  typed: string[],
): Action | undefined {
  const topics = topicsOf(at, character);
  const namesOf = ({ topic }: Action) =>
    character.actions.flatMap((line) =>
      line.topic?.name === topic?.name ? (line.topic?.aliases ?? []) : [],
    );
  const own = typed.some((word) => ITSELF.has(word)) ? character.aliases.flat() : [];

  for (const words of [typed, typed.flatMap(otherNamesFor), own]) {
    const fits = topics.map((topic) =>
      Math.max(0, ...namesOf(topic).map((name) => fitOf(words, name))),
    );
    const best = Math.max(0, ...fits);
    if (best > 0) return topics[fits.indexOf(best)];
  }
  return undefined;
}

/** A whole name among the words beats part of one. */
function fitOf(words: string[], name: string[]): number {
  const said = name.filter((part) => words.some((word) => isSameNoun(word, part)));
  if (said.length === name.length) return said.length;
  const telling = words.filter((word) => !FILLER.has(word));
  return telling.length > 0 && telling.every((word) => name.some((part) => isSameNoun(word, part)))
    ? 0.5
    : 0;
}

/** Those that the cat has heard of, and has not yet had this answer to. */
export function freshTopics(
  at: Standpoint,
  character: Character,
  { heardOf = [], answered = [] }: Mind,
): Action[] {
  return topicsOf(at, character).filter(
    ({ id, topic }) => topic && heardOf.includes(keywordOf(topic)) && !answered.includes(id),
  );
}
