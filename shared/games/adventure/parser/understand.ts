import { sumBy } from "../../../engine/numbers.ts";
import { directionOf } from "../language/directions.ts";
import { PREPOSITIONS } from "../language/grammar.ts";
import { idleVerbOf } from "../language/idle-verbs.ts";
import { readingsOf, type Reading } from "../language/patterns.ts";
import { opens, trimAnds, withoutManners, wordsOf } from "../language/tokens.ts";
import { actionsFor, stepsIn } from "../model/own-verbs.ts";
import { actionsOf } from "../model/things.ts";
import { roomOf } from "../model/sight.ts";
import type { Question } from "../model/state.ts";
import { addressed, asked, calledByName, remarked } from "./address.ts";
import { isTrouble, type Command, type Trouble } from "./command.ts";
import { inPlainWords, isPreamble } from "./everyday.ts";
import { aboutFriends, isMessage } from "./friends.ts";
import { following, going, peering, placeIn, wayInstead } from "./going.ts";
import { guessAt, guessAtPlace } from "./guesses.ts";
import { lexiconOf, ownPatterns } from "./lexicon.ts";
import { bestNamed } from "./nouns.ts";
import { Resolver } from "./resolver.ts";
import type { ParseContext } from "./scope.ts";
import { findWay } from "./ways.ts";

/** What it costs to try a sentence against the grammar. */
const READING_STEPS = 150;
const ORDINALS = ["first 1 former", "second 2 latter", "third 3", "fourth 4"];

/** Turns one sentence into a command, or says what stood in the way. */
export function understand(at: ParseContext, typed: string[]): Command | Trouble {
  const friendly = aboutFriends(at, typed);
  if (friendly) return Array.isArray(friendly) ? understand(at, friendly) : friendly;

  const isSaid =
    readingsIn(at, typed).some(isWhole) || idleVerbOf(typed)?.words.length === typed.length;
  const polite = isSaid || opens(typed, ["go", "and", "see"]) ? typed : withoutManners(typed);
  const sentence = isOwnVerb(at, polite) ? polite : inPlainWords(at, polite);
  if (roomOf(at).exits.some(({ direction }) => direction === sentence.join(" "))) {
    return { intent: "go", verb: [], things: [], words: sentence };
  }

  const outcome = asked(at, typed) ?? read(at, sentence);
  if (outcome && !isTrouble(outcome)) return outcome;
  return (
    (outcome?.question ? undefined : remarked(at, typed)) ?? outcome ?? withoutVerb(at, sentence)
  );
}

/** Whether something in reach has a line for the very words that open this sentence. */
function isOwnVerb(at: ParseContext, sentence: string[]): boolean {
  return (
    ownPatterns(at.world, sentence).length > 0 &&
    at.scope.reach.some((thing) => {
      at.effort.spend(1 + stepsIn(actionsOf(thing)));
      return actionsOf(thing).some(({ verbs }) =>
        verbs.some(({ words, intent }) => intent === "other" && opens(sentence, words)),
      );
    })
  );
}

/** By the first reading whose nouns are found. Gives nothing if no pattern fits. */
function read(at: ParseContext, sentence: string[]): Command | Trouble | undefined {
  const idle = idleVerbOf(sentence);
  const isOwn = ownPatterns(at.world, sentence).some(
    ({ intent, before }) => intent !== "talk" && before.length >= (idle?.words.length ?? 2),
  );
  const special = isOwn ? undefined : addressed(at, sentence);
  if (special) return special;
  if (idle?.words.length === sentence.length && !isOwn && !namesAThing(at, sentence.slice(1)))
    return { intent: "other", verb: sentence, things: [], words: [] };

  let first: Trouble | undefined;
  let idly: Command | undefined;
  for (const reading of readingsIn(at, sentence)) {
    const outcome = resolve(at, reading, sentence);
    if (isTrouble(outcome)) {
      if (outcome.question?.among.length) return outcome;
      first ??= outcome;
    } else if (isForAnother(outcome)) idly ??= outcome;
    else return outcome;
  }
  if (idly) return idly;
  if (!idle || (first && !isOwn && idle.words.length === 1)) return first;

  const [verb, rest] = [idle.words, sentence.slice(idle.words.length)];
  const bare: Command = { intent: "other", verb, things: [], words: rest };
  if (!idle.withThing) return bare;
  const outcome = resolve(at, { intent: "other", verb, slot: "x", rest }, sentence);
  const isManner = PREPOSITIONS.has(rest[0] ?? "") || directionOf(rest[0] ?? "") !== undefined;
  return isTrouble(outcome) && isManner && !outcome.question ? bare : outcome;
}

/** A verb that the world gave to some other thing, such as "walk on", hides no usual meaning of its words. */
const isForAnother = (command: Command): boolean =>
  command.intent === "other" &&
  command.things.every((thing) => actionsFor(thing, command).length === 0);

/** "take a bow" is an idiom only where there is no bow. */
const namesAThing = ({ scope }: ParseContext, words: string[]): boolean =>
  scope.named(words).some(({ kind }) => kind === "item" || kind === "character");

const isWhole = ({ slot, rest }: Reading): boolean => !slot || (slot === "*" && rest.length === 0);

function readingsIn({ world, effort }: ParseContext, words: string[]): Reading[] {
  effort.spend(READING_STEPS + 2 * words.length);
  return readingsOf(words, ownPatterns(world, words));
}

function resolve(at: ParseContext, whole: Reading, sentence: string[]): Command | Trouble {
  const { reading, way } = withoutHeading(at, whole);
  const { intent, verb, slot, rest } = reading;
  at.effort.spend(20 + 4 * rest.length);
  const bare = { intent, verb, things: [], words: rest };
  if (intent === "go") return going(at, reading, sentence);
  if (intent === "follow") return following(at, reading);
  if ((intent === "examine" || intent === "search") && isThisRoom(at, rest))
    return { ...bare, intent: "look" };
  if (verb.join(" ") === "leave" && isThisRoom(at, rest)) return { ...bare, intent: "go" };
  if (slot !== "X" && slot !== "x") return bare;

  const resolver = new Resolver(at, reading, sentence);
  const objects = resolver.objects();
  const glance = peering(at, reading, isTrouble(objects) ? undefined : objects.things[0]);
  if (glance) return glance;
  const walk = wayInstead(at, reading, isTrouble(objects) ? undefined : objects.things[0]);
  if (walk) return walk;
  if (!isTrouble(objects))
    return { ...bare, ...objects, way, place: placeIn(reading), skipped: resolver.skipped };
  if (objects.question ?? objects.guess) return objects;
  if (slot === "x" && intent !== "other" && (intent !== "sniff" || rest.includes("air")))
    return bare;
  return ((intent === "examine" || intent === "search") && guessAtPlace(at, rest)) || objects;
}

const SHIFTING = new Set(["push", "pull", "throw", "knock", "other"]);

/** "push box north" is about the box, and "throw bone into the yard" is also about the way there. */
function withoutHeading(
  at: ParseContext,
  reading: Reading,
): { reading: Reading; way?: Command["way"] } {
  const { intent, rest } = reading;
  const cut = rest.findIndex(
    (word, index) =>
      index > 0 && (directionOf(word) !== undefined || ["to", "into"].includes(word)),
  );
  if (!SHIFTING.has(intent) || cut < 0 || at.scope.named(rest).length > 0) return { reading };

  const heading = rest.slice(cut).filter((word) => !["to", "into", "in"].includes(word));
  const isDirection = heading.length === 1 && directionOf(heading[0] ?? "") !== undefined;
  const isPlace = intent === "throw" && heading.length > 0 && at.scope.named(heading).length === 0;
  const way = isDirection || isPlace ? findWay(at, ["go", ...heading]) : undefined;
  if (!isDirection && way?.length !== 1) return { reading };
  return { reading: { ...reading, rest: rest.slice(0, cut) }, way };
}

function isThisRoom(at: ParseContext, words: string[]): boolean {
  const name = words.filter((word) => !["at", "this", "around"].includes(word));
  const fits =
    ["room", "place"].includes(name.join(" ")) || name.join("") === roomOf(at).aliases[0]?.join("");
  return fits && at.scope.named(name).length === 0;
}

/** A bare noun is examined, and a bare place is gone to. */
function withoutVerb(at: ParseContext, sentence: string[]): Command | Trouble {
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
export function firstCommand(at: ParseContext, words: string[]): [first: string[], rest: string[]] {
  // What somebody else is told to do is never done by the cat.
  if (
    words.includes("and") &&
    (isMessage(at, words) ||
      (calledByName(at, words) ?? addressed(at, withoutManners(words))?.order))
  )
    return [words, []];

  const cut = words.findIndex((word, index) => {
    if (word !== "and" || index === 0) return false;
    const end = words.indexOf("and", index + 1);
    const next = words.slice(index + 1, end < 0 ? undefined : end);
    if (index === 1 && withoutManners(words).length < words.length - 1) return false;
    const plain = inPlainWords(at, withoutManners(next));
    if (readingsIn(at, plain).length === 0 && !idleVerbOf(next)) return false;

    const named = at.scope.named(next);
    at.effort.spend(sumBy(named, ({ aliases }) => aliases.length));
    return !named.some(({ aliases }) => aliases.some((alias) => alias.includes(next[0] ?? "")));
  });
  if (cut < 0) return [words, []];
  // "statue, eat cup" is an order too, as is one to somebody who is not here.
  const first = words.slice(0, cut);
  const rest = trimAnds(words.slice(cut + 1));
  if (isPreamble(at, withoutManners(first), withoutManners(rest))) return firstCommand(at, rest);
  const { nouns } = lexiconOf(at.world);
  const isNamed = at.scope.named(first).length > 0 || first.every((word) => nouns.has(word));
  const isName = isNamed && readingsIn(at, first).length === 0 && !idleVerbOf(first);
  return isName ? [["talk", "to", ...first], []] : [first, rest];
}

/** The sentence that was asked about, with the answer in its place; unless this is no answer. */
export function answered(
  at: ParseContext,
  question: Question,
  typed: string[],
): string[] | undefined {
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
  if (before.length === 0 && typed.length > 1 && typed.at(-1) === "it")
    return [...typed.slice(0, -1), ...after];
  if (before.length === 0 && isBareVerb) return [...typed, ...after];

  const fills = before.length > 0 && !isCommand && (isNoun || only === "all");
  return fills ? [...before, ...words, ...after] : undefined;
}
