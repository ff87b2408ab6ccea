import { MOST_EVENTS } from "../content/limits.ts";
import { directionOf } from "../language/directions.ts";
import type { WorldEvent } from "./model.ts";
import { commaList } from "./names.ts";
import { numberOf, type Line } from "./outline.ts";
import { quoted, type Reader } from "./reader.ts";

const SKIPPED = "the event was skipped";

/** Other teams' words for the same events. */
const GUESSES = new Map(
  Object.entries({
    score: ["addscore", "points"],
    wound: ["damage", "hurt", "injure"],
    heal: ["health", "cure"],
    feed: ["eat"],
    die: ["death", "lose"],
    disappear: ["vanish", "destroy", "remove", "consume"],
    light: ["power", "switchlightitem", "togglelight", "illuminate"],
    receive: ["get", "give"],
    reveal: ["appear", "spawn"],
    unlock: ["open"],
  }).flatMap(([name, others]) => others.map((other) => [other, name] as const)),
);

/** Reads what stands between a verb's square brackets. */
export function readEvents(list: string, line: Line, reader: Reader): WorldEvent[] {
  const written = Array.from(list.matchAll(/(\w+) ?(?:\(([^()]*)\)?)?/g));
  if (written.length > MOST_EVENTS) {
    reader.warn(line, `A verb can have ${MOST_EVENTS} events. The rest were skipped.`);
  }

  return written.slice(0, MOST_EVENTS).flatMap(([, word = "", argument = ""]) => {
    const guess = GUESSES.get(word.toLowerCase());
    if (guess) reader.warn(line, `The event ${quoted(word)} was taken to mean "${guess}".`);
    return readEvent(guess ?? word.toLowerCase(), argument.trim(), line, reader) ?? [];
  });
}

function readEvent(
  kind: string,
  argument: string,
  line: Line,
  reader: Reader,
): WorldEvent | undefined {
  const victim =
    reader.living && kind === "die" ? reader.names.character.find(argument) : undefined;
  if (victim !== undefined) {
    reader.warn(line, `"Die" with a name was taken to mean that ${quoted(argument)} leaves.`);
    return { kind: "banish", character: victim };
  }

  switch (kind) {
    case "die":
    case "win":
    case "drop":
    case "disappear":
    case "meal":
      return { kind };

    case "score":
    case "wound":
    case "hunger":
    case "heal":
    case "feed": {
      const amount = numberOf(argument);
      if (amount === undefined) {
        reader.warn(line, `${quoted(kind)} needs a number in brackets, so ${SKIPPED}.`);
        return undefined;
      }
      if (kind === "heal") return { kind: "wound", amount: 0 - amount };
      return kind === "feed" ? { kind: "hunger", amount: 0 - amount } : { kind, amount };
    }

    case "transform":
    case "receive":
    case "needs":
    case "uses": {
      const item = reader.find("item", argument, line, SKIPPED);
      return item === undefined ? undefined : { kind, item };
    }

    case "reveal": {
      const [name = "", place] = commaList(argument);
      const item = reader.find("item", name, line, SKIPPED);
      const room = place ? reader.find("room", place, line, "it appears on the spot") : undefined;
      return item === undefined ? undefined : { kind, item, room };
    }

    case "teleport":
      if (!argument) return { kind };
      return { kind, room: reader.find("room", argument, line, "it teleports at random") };

    case "unlock": {
      const way = reader.living ? readWay(argument, reader) : undefined;
      if (way) return { kind: "open", ...way };
      const room = reader.find("room", argument, line, SKIPPED);
      return room === undefined ? undefined : { kind, room };
    }

    case "banish": {
      const character = reader.find("character", argument, line, SKIPPED);
      return character === undefined ? undefined : { kind, character };
    }

    case "light":
      return argument ? { kind, on: !/^(off|false|0)$/i.test(argument) } : { kind };

    default:
      if (reader.living && kind === "mark" && argument)
        return { kind, mark: reader.mark(argument) };
      if (reader.living && kind === "call") return readCall(argument, line, reader);
      reader.warn(line, `There is no event called ${quoted(kind)}, so it was skipped.`);
      return undefined;
  }
}

function readCall(argument: string, line: Line, reader: Reader): WorldEvent | undefined {
  const [name = "", place] = commaList(argument);
  const character = reader.find("character", name, line, SKIPPED);
  const room = place ? reader.find("room", place, line, "it comes to the cat") : undefined;
  return character === undefined ? undefined : { kind: "call", character, room };
}

/** Nothing, a direction, or a room and a direction in either order: `Street~n`, `n Street`. */
function readWay(
  argument: string,
  reader: Reader,
): { from?: number; direction?: string } | undefined {
  if (argument === "") return {};
  const rooms = reader.names.room;
  if (rooms.find(argument) !== undefined) return undefined;

  const words = argument.split(/[ ~,:;|/]+/);
  for (const at of [words.length - 1, 0]) {
    const direction = directionOf(words[at]?.toLowerCase() ?? "");
    const from = rooms.find(words.toSpliced(at, 1).join(" "));
    if (direction && (from !== undefined || words.length === 1)) return { from, direction };
  }
  return undefined;
}
