import { MOST_COMMANDS } from "../content/numbers.ts";
import { PREPOSITIONS } from "../language/grammar.ts";
import { GRAMMAR_WORDS } from "../language/patterns.ts";
import { roomOf } from "../model/sight.ts";
import { directionOf } from "../language/directions.ts";
import { splitAt } from "../language/tokens.ts";
import type { Exit } from "../world/model.ts";
import type { ParseContext } from "./scope.ts";

const MOST_PARTS = 4;
const BACK = ["back", "return", "retreat", "flee", "escape", "away"];
const OUT = ["leave", "exit", "out"];
const CLIMBING = ["stairs", "steps", "staircase", "ladder"];
/** Words for a direction that are as often part of "go up to the attic" or "get in the box". */
const LOOSE = ["in", "out", "up", "down", "inside"];
/** What may follow a direction without making it part of a name. */
const OF_A_WAY = new Set(
  "door doorway exit way path passage side stairs gate direction again fast back more further once twice and along past after until till before while carefully slowly quickly".split(
    " ",
  ),
);

/**
 * The exits that these words, verb and all, ask a cat to take. It is empty when they name a
 * direction in which there is none, or this very room.
 */
export function findWay(at: ParseContext, words: string[]): Exit[] | undefined {
  const { exits } = roomOf(at);
  at.effort.spend(20 + 10 * words.length + 2 * exits.length);
  const toward = (direction: string | undefined) => exits.filter((e) => e.direction === direction);
  const text = ` ${words.join(" ")} `;

  const pair = words.map((word, index) => directionOf(word + words[index + 1])).find(Boolean);
  const firm =
    pair ?? words.map((word) => !LOOSE.includes(word) && directionOf(word)).find(Boolean);
  const own = exits.find(
    ({ direction }) => !directionOf(direction) && text.includes(` ${direction} `),
  );
  const loose = words.map(directionOf).find(Boolean);

  const start = words.findIndex((word, index) => !isFiller(word, index));
  const place = start < 0 ? [] : words.slice(start);

  // "North Wing" is a name, wherever it lies.
  const isName =
    place.length > 1 &&
    !place.every((word) => directionOf(word) ?? (PREPOSITIONS.has(word) || OF_A_WAY.has(word)));
  const named =
    isName || !(firm ?? own)
      ? (toPlace(at, place) ?? (firm ? undefined : byAnyPart(at, place)))
      : undefined;
  if (own && !named) return [own];
  if (firm && !named) {
    const next = words[words.findLastIndex((word) => directionOf(word) === firm) + 1];
    if (isName && !pair && next && !PREPOSITIONS.has(next) && !OF_A_WAY.has(next)) return undefined;
    if (toward(firm).length > 0) return toward(firm);
  }
  const leaving = words.some((word) => OUT.includes(word)) && named?.length === 0;
  if (named && !leaving) return named;
  if (toward(loose).length > 0 && !isThing(at, place)) return toward(loose);
  const outdoors = words.includes("outside") ? toPlace(at, ["outside"]) : undefined;
  if (outdoors) return outdoors;

  if (words.some((word) => CLIMBING.includes(word))) {
    const flights = [...toward("up"), ...toward("down")];
    return loose ? toward(loose) : flights.slice(0, 1);
  }
  if (place.length === 0 || leaving || words.includes("room") || words.includes("back")) {
    const back = exits.filter(({ to }) => to === at.cat.cameFrom).slice(0, 1);
    if (words.some((word) => BACK.includes(word))) return back;
    const door = exits.filter(({ lock, to }) => lock && to !== at.cat.cameFrom);
    if (loose === "in" && door.length === 1) return door;
    if (words.some((word) => OUT.includes(word))) return exits.length === 1 ? exits : back;
  }
  return firm || (loose && place.length === 0) ? [] : undefined;
}

/** "through the gap in the fence", "over the dinghy to the island": the last part that names a way. */
function byAnyPart(at: ParseContext, words: string[]): Exit[] | undefined {
  const parts = splitAt(
    words,
    (word) => PREPOSITIONS.has(word) || word === "and" || word === "back",
  );
  const some = parts.length > 1 ? parts.slice(-MOST_PARTS).reverse() : [];
  return some.map((part) => toPlace(at, part)).find((way) => way?.length);
}

function isThing(at: ParseContext, words: string[]): boolean {
  const named = at.scope.named(words).length > 0 || at.scope.mentioned(words) !== undefined;
  return named && !words.some((word) => CLIMBING.includes(word));
}

function isFiller(word: string, index: number): boolean {
  const isVerb = index === 0 && GRAMMAR_WORDS.has(word);
  return isVerb || PREPOSITIONS.has(word) || word === "back" || LOOSE.includes(word);
}

function toPlace({ scope }: ParseContext, words: string[]): Exit[] | undefined {
  return words.length > 0 ? scope.places(words)?.slice(0, MOST_COMMANDS) : undefined;
}
