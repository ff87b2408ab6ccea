// Whether words that sound like a wish to go somewhere are one, or are about a thing.
import { directionOf, DIRECTIONS } from "../language/directions.ts";
import { PREPOSITIONS } from "../language/grammar.ts";
import type { Reading } from "../language/patterns.ts";
import { wordsOf } from "../language/tokens.ts";
import { whereIs } from "../model/facts.ts";
import { actionsFor } from "../model/own-verbs.ts";
import { patrolsAbout, roomOf } from "../model/sight.ts";
import { catThing, type Thing } from "../model/things.ts";
import type { Exit } from "../world/model.ts";
import { suggest, type Command, type Trouble } from "./command.ts";
import { likelyWords } from "./lexicon.ts";
import { bestNamed, isCalled } from "./nouns.ts";
import { isSameNoun } from "../language/plurals.ts";
import { friendsElsewhere, wayToFriend } from "./places.ts";
import type { ParseContext } from "./scope.ts";
import { findWay } from "./ways.ts";

const PLACES = new Map(
  Object.entries({
    under: "under beneath underneath below",
    behind: "behind",
    in: "in into inside enter",
    on: "on onto upon up",
  }).flatMap(([place, words]) => words.split(" ").map((word) => [word, place] as const)),
);

/** By the verb and the words before its thing. */
export function placeIn({ verb, rest }: Reading): string | undefined {
  const start = rest.findIndex((word) => !PREPOSITIONS.has(word));
  return [...verb, ...rest.slice(0, Math.max(0, start))]
    .map((word) => PLACES.get(word))
    .findLast(Boolean);
}

const nounOf = (words: string[]): string[] => words.filter((word) => !PREPOSITIONS.has(word));

/** A shed key is no shed, so only what is itself called by these words. */
function thingCalled({ scope }: ParseContext, words: string[]): Thing | undefined {
  const named = scope.named(words);
  if (named.length === 0) return scope.mentioned(words);
  return named.find((thing) => isCalled(thing, words));
}

export function going(at: ParseContext, reading: Reading, sentence: string[]): Command | Trouble {
  const { verb, rest } = reading;
  const bare: Command = { intent: "go", verb, things: [], words: rest };
  const way = findWay(at, [...verb, ...rest]);
  const [noun, place] = [nounOf(rest), placeIn(reading)];
  // "go along the roof" means the roof that is here, though some far room has the word in its name.
  const isFar = way !== undefined && way.length > 1 && ![...verb, ...rest].includes("to");
  const told = way && !isFar ? undefined : wayTold(at, noun);
  if (told) return { ...bare, way: told };
  const thing = way?.length || directionOf(noun[0] ?? "") ? undefined : thingCalled(at, noun);
  const isLeaving = ["leave", "exit"].includes(verb[0] ?? "");

  if (thing && !isLeaving && verb[0] !== "return" && (place ?? !way))
    return { ...bare, intent: place ? "climb" : "go", things: [thing], place };
  if (thing && isLeaving && !(thing.kind === "item" && thing.held))
    return { ...bare, intent: "emerge", things: [thing] };
  return (way ? undefined : lostWay(at, reading, sentence)) ?? bare;
}

/** The way that the room's own words give for something: "Fish is to the east". */
function wayTold(at: ParseContext, noun: string[]): Exit[] | undefined {
  const last = noun.slice(-1);
  const [thing] = at.scope.named(last);
  if (thing && thing.kind !== "scenery") return undefined;

  const clauses = [thing?.text, textOf(at, last)].flatMap((text, nth) => {
    const parts = text ? text.split(/[,.;:]| and /).map((clause) => wordsOf(clause)) : [];
    const own = parts.filter((words) => words.some((word) => isSameNoun(word, last[0] ?? "")));
    return nth === 0 ? parts : [...own, parts.flat()];
  });
  const ways = clauses.map((words) =>
    roomOf(at).exits.filter(
      ({ direction }) => !["in", "out"].includes(direction) && words.includes(direction),
    ),
  );
  return ways.find(({ length }) => length === 1);
}

function textOf({ scope }: ParseContext, words: string[]): string | undefined {
  const thing = scope.mentioned(words);
  return thing?.kind === "scenery" ? thing.text : undefined;
}

/** "peek into the shed" looks that way, if the shed is next door. */
export function peering(
  at: ParseContext,
  reading: Reading,
  thing: Thing | undefined,
): Command | undefined {
  const { intent, verb, rest } = reading;
  if ((intent !== "search" && intent !== "examine") || (thing && thing.kind !== "scenery"))
    return undefined;
  const way = placeIn(reading) === "in" ? findWay(at, ["go", ...nounOf(rest)]) : undefined;
  return way?.[0] && way.length === 1
    ? { intent: "peer", verb, things: [], words: [way[0].direction] }
    : undefined;
}

/** "leave the bone" has another reading, and "go nroth" is a typo. */
function lostWay(
  at: ParseContext,
  { verb, rest }: Reading,
  sentence: string[],
): Trouble | undefined {
  const last = rest.at(-1);
  if (last === undefined) return undefined;
  if (["leave", "return"].includes(verb.join(" ")))
    return { trouble: `You see no "${rest.join(" ")}" here.` };

  const [meant] = likelyWords(last, DIRECTIONS.keys(), at.effort);
  return meant && last.length > 3 ? suggest(last, meant, sentence) : undefined;
}

/** "climb the tree" and "get out of the kitchen" are ways to go, unless the thing has its own line for it. */
export function wayInstead(
  at: ParseContext,
  reading: Reading,
  thing: Thing | undefined,
): Command | undefined {
  const { intent, verb, rest } = reading;
  if (thing && actionsFor(thing, reading).length > 0) return undefined;
  const bare: Command = { intent: "go", verb, things: [], words: rest };

  if (intent === "climb") {
    const way = findWay(at, [...verb, ...rest]);
    return way && (way.length > 0 || !thing) ? bare : undefined;
  }
  const isLeaving = verb.join(" ") === "leave" && thing?.kind === "scenery";
  if ((intent !== "emerge" && !isLeaving) || at.cat.hidden) return undefined;
  const isRoom =
    nounOf(rest).some((word) => word === "here" || word === "room") ||
    bestNamed(nounOf(rest), [roomOf(at)], at.effort).length > 0;
  const down = verb.includes("out")
    ? []
    : roomOf(at).exits.filter(({ direction }) => direction === "down");
  if (down.length > 0 && (isRoom || !thing || verb.includes("down"))) return { ...bare, way: down };
  if (isRoom) return { ...bare, way: findWay(at, ["leave"]) };
  return verb.includes("down") && findWay(at, [...verb, ...rest])?.length ? bare : undefined;
}

/** Goes after another cat, or after somebody who is next door, along a way with that name, or the way that the room says it comes from. */
export function following(at: ParseContext, { verb, rest }: Reading): Command {
  const noun = nounOf(rest);
  const { exits } = roomOf(at);
  const bare: Command = { intent: "follow", verb, things: [], words: noun };
  const movers = patrolsAbout(at);
  const isVague = ["him", "her", "it", "them", undefined].includes(noun[0]);
  const quarry = (isVague ? movers : bestNamed(noun, movers, at.effort)).map((who) =>
    whereIs(at, who),
  );

  const away = friendsElsewhere(at).map(catThing);
  const [friend, rival] = isVague ? away : bestNamed(noun, away, at.effort);
  const isMeant = friend?.kind === "cat" && !rival && quarry.length === 0;
  const trail = isMeant && wayToFriend(at, friend.cat, at.effort);
  if (trail) return { ...bare, intent: "go", way: trail };

  const thing = thingCalled(at, noun);
  const ways = [
    exits.filter(({ to }) => quarry.includes(to)),
    noun.length > 0 ? findWay(at, ["go", ...noun])?.slice(0, 1) : [],
    noun.length > 0 ? wayTold(at, noun) : [],
  ];
  const way = ways.find((one) => one?.length === 1);
  if (way) return { ...bare, intent: "go", way };
  return thing && thing.kind !== "scenery" ? { ...bare, things: [thing] } : bare;
}
