import { findWay } from "./ways.ts";
import { actionsFor } from "../model/own-verbs.ts";
import { roomOf } from "../model/sight.ts";
import type { Question } from "../model/state.ts";
import { directionOf, DIRECTIONS } from "../language/directions.ts";
import { isTrouble, suggest, type Command, type Trouble } from "./command.ts";
import { guessAt, guessAtPlace } from "./guesses.ts";
import { likelyWords, ownPatterns } from "./lexicon.ts";
import { readingsOf, type Reading } from "../language/patterns.ts";
import { bestNamed } from "./nouns.ts";
import { Resolver } from "./resolver.ts";
import type { Listener } from "./scope.ts";
import { opens, trimAnds, withoutManners, wordsOf } from "../language/tokens.ts";

/** What it costs to try a sentence against the grammar. */
const READING_STEPS = 150;
const ORDINALS = ["first 1 former", "second 2 latter", "third 3", "fourth 4"];

/** Turns one sentence into a command, or says what stood in the way. */
export function understand(at: Listener, typed: string[]): Command | Trouble {
  const sentence = readingsIn(at, typed).some(isWhole) ? typed : withoutManners(typed);
  if (roomOf(at).exits.some(({ direction }) => direction === sentence.join(" "))) {
    return { intent: "go", verb: [], things: [], words: sentence };
  }

  return read(at, sentence) ?? withoutVerb(at, sentence);
}

/** By the first reading whose nouns are found. Gives nothing if no pattern fits. */
function read(at: Listener, sentence: string[]): Command | Trouble | undefined {
  let first: Trouble | undefined;
  for (const reading of readingsIn(at, sentence)) {
    const outcome = resolve(at, reading, sentence);
    if (!isTrouble(outcome)) return outcome;
    if (outcome.question?.among.length) return outcome;
    first ??= outcome;
  }
  return first;
}

const isWhole = ({ slot, rest }: Reading): boolean => !slot || (slot === "*" && rest.length === 0);

function readingsIn({ world, effort }: Listener, words: string[]): Reading[] {
  effort.spend(READING_STEPS + 2 * words.length);
  return readingsOf(words, ownPatterns(world, words));
}

function resolve(at: Listener, reading: Reading, sentence: string[]): Command | Trouble {
  const { intent, verb, slot, rest } = reading;
  at.effort.spend(20 + 4 * rest.length);
  const bare = { intent, verb, things: [], words: rest };
  if (intent === "go")
    return findWay(at, [...verb, ...rest]) ? bare : (lostWay(at, reading, sentence) ?? bare);
  if ((intent === "examine" || intent === "search") && isThisRoom(at, rest))
    return { ...bare, intent: "look" };
  if (verb.join(" ") === "leave" && isThisRoom(at, rest)) return { ...bare, intent: "go" };
  if (slot !== "X" && slot !== "x") return bare;

  const resolver = new Resolver(at, reading, sentence);
  const objects = resolver.objects();
  const [thing] = isTrouble(objects) ? [] : objects.things;
  // "climb the tree" is a way to go, unless the tree has its own idea of being climbed.
  if (intent === "climb" && !(thing && actionsFor(thing, reading).length > 0)) {
    if (findWay(at, [...verb, ...rest])) return { ...bare, intent: "go" };
  }
  if (!isTrouble(objects)) return { ...bare, ...objects, skipped: resolver.skipped };
  if (objects.question ?? objects.guess) return objects;
  if (slot === "x" && (intent !== "sniff" || rest.includes("air"))) return bare;
  return ((intent === "examine" || intent === "search") && guessAtPlace(at, rest)) || objects;
}

/** "leave the bone" has another reading, and "go nroth" is a typo. */
function lostWay(at: Listener, { verb, rest }: Reading, sentence: string[]): Trouble | undefined {
  const last = rest.at(-1);
  if (last === undefined) return undefined;
  if (["leave", "return"].includes(verb.join(" ")))
    return { trouble: `You see no "${rest.join(" ")}" here.` };

  const [meant] = likelyWords(last, DIRECTIONS.keys(), at.effort);
  return meant && last.length > 3 ? suggest(last, meant, sentence) : undefined;
}

function isThisRoom(at: Listener, words: string[]): boolean {
  const name = words.filter((word) => !["at", "this", "around"].includes(word));
  const fits =
    ["room", "place"].includes(name.join(" ")) || name.join("") === roomOf(at).aliases[0]?.join("");
  return fits && at.scope.named(name).length === 0;
}

/** A bare noun is examined, and a bare place is gone to. */
function withoutVerb(at: Listener, sentence: string[]): Command | Trouble {
  if (at.scope.named(sentence).length > 0) return understand(at, ["x", ...sentence]);

  const isPlace = sentence.length <= 3 && !sentence.some((word) => directionOf(word));
  const way = isPlace && findWay(at, ["go", ...sentence]);
  if (way && way.length > 0) return { intent: "go", verb: ["go"], things: [], words: sentence };
  return guessAt(at, sentence, (words) => {
    const outcome = read(at, withoutManners(words));
    return (
      outcome !== undefined && (!isTrouble(outcome) || Boolean(outcome.question?.among.length))
    );
  });
}

/** Splits off the first command of "take key and go north". In "take key and bone" there is one. */
export function firstCommand(at: Listener, words: string[]): [first: string[], rest: string[]] {
  const cut = words.findIndex((word, index) => {
    if (word !== "and" || index === 0) return false;
    const end = words.indexOf("and", index + 1);
    const next = words.slice(index + 1, end < 0 ? undefined : end);
    if (opens(words, ["try", "and"]) && index === 1) return false;
    if (readingsIn(at, withoutManners(next)).length === 0) return false;

    const named = at.scope.named(next);
    at.effort.spend(named.reduce((sum, { aliases }) => sum + aliases.length, 0));
    return !named.some(({ aliases }) => aliases.some((alias) => alias.includes(next[0] ?? "")));
  });
  return cut < 0 ? [words, []] : [words.slice(0, cut), trimAnds(words.slice(cut + 1))];
}

/** The sentence that was asked about, with the answer in its place; unless this is no answer. */
export function answered(at: Listener, question: Question, typed: string[]): string[] | undefined {
  const { before, after, among } = question;
  const words = typed.filter((word) => word !== "one" && word !== "please");
  const options = among.map((name) => ({ name, aliases: [wordsOf(name)] }));
  const [only = ""] = words.length === 1 ? words : [];

  const counted = options[ORDINALS.findIndex((row) => row.split(" ").includes(only))];
  const everyOne = ["both", "all"].includes(only) ? options : [];
  const picked = counted ? [counted] : bestNamed(words, options, at.effort).slice(0, 2);
  const chosen = picked.length === 1 ? picked : everyOne;
  if (chosen.length > 0) {
    return [...before, ...wordsOf(chosen.map(({ name }) => name).join(" and ")), ...after];
  }

  const isNoun = at.scope.named(words).length > 0 && words.join("").length > 2;
  const isCommand = readingsIn(at, withoutManners(typed)).length > 0;
  const isBareVerb = readingsIn(at, typed).some(
    ({ slot, rest }) => slot === "X" && rest.length === 0,
  );
  if (before.length === 0 && isBareVerb) return [...typed, ...after];

  const fills = before.length > 0 && !isCommand && (isNoun || only === "all");
  return fills ? [...before, ...words, ...after] : undefined;
}
