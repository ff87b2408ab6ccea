import { utf8ToBytes } from "@noble/hashes/utils.js";
import { costsSoFar, MOST_COST } from "./cost.ts";
import { advice, error, quoted, warning } from "./faults.ts";
import { unreachable } from "./reach.ts";
import { readRoom, word } from "./read-room.ts";
import { referenceProblems } from "./references.ts";
import type { Room, RoomProblem } from "./room.ts";
import { senseProblems } from "./sense.ts";
import { shapeProblems } from "./shape.ts";
import { MOST_BYTES } from "./vocabulary.ts";
import { named, readXml, type Element } from "./xml.ts";

export interface Checked {
  /** There is a room when there is no error. Warnings do not stop it. */
  room?: Room;
  /** The room, if it has no error or only that of costing too much. The rules can play any such room. */
  playable?: Room;
  problems: RoomProblem[];
}

const MOST_PROBLEMS = 200;

/** Reports every problem of a room's file at once, from top to bottom. `roomIds` are what `next` may name. */
export function checkRoom(xml: string, roomIds?: readonly string[]): Checked {
  if (utf8ToBytes(xml).length > MOST_BYTES) {
    return {
      problems: [error({ line: 1, column: 1 }, `A room can be ${MOST_BYTES / 1024} KiB at most.`)],
    };
  }
  const root = readXml(xml);
  if ("severity" in root) return { problems: [root] };
  if (root.name !== "room") {
    return {
      problems: [
        error(root.place, `A room's file must begin with <room>, not with ${quoted(root.name)}.`),
      ],
    };
  }

  const problems = [shapeProblems, senseProblems, referenceProblems].flatMap((find) =>
    firstOf(find(root)),
  );
  const playable = problems.some(({ severity }) => severity === "error")
    ? undefined
    : readRoom(root);
  const excesses = playable ? costProblems(root, playable) : [];
  const room = excesses.length === 0 ? playable : undefined;
  problems.push(...excesses);
  if (room) problems.push(...reachProblems(root, room));
  if (roomIds) problems.push(...nextProblems(root, roomIds));

  // Errors are kept before warnings, so that a room is never refused without a reason.
  const kept = problems
    .sort((one, other) => one.severity.localeCompare(other.severity, "en") || byPlace(one, other))
    .slice(0, MOST_PROBLEMS);
  return { room, playable, problems: kept.sort(byPlace) };
}

const byPlace = (one: RoomProblem, other: RoomProblem): number =>
  one.line - other.line || one.column - other.column;

/** Stops looking once there are as many errors as can be reported. */
function firstOf(problems: Iterable<RoomProblem>): RoomProblem[] {
  const found: RoomProblem[] = [];
  let errors = 0;
  for (const problem of problems) {
    found.push(problem);
    if (problem.severity === "error" && ++errors === MOST_PROBLEMS) break;
  }
  return found;
}

const COSTS = [
  [
    "steps",
    "take # steps",
    "Each resolution, condition and effect is a step, and each roll three.",
  ],
  ["characters", "tell # characters", "Each name in braces counts as a whole party's."],
  ["awards", "give # quirks", "Give fewer."],
] as const;

/** Each is placed at the resolution that takes the room past a limit. */
function costProblems(root: Element, room: Room): RoomProblem[] {
  const costs = costsSoFar(room);
  return COSTS.flatMap(([measure, doing, advised]) => {
    const most = MOST_COST[measure];
    const culprit = named(root, "resolution")[costs.findIndex((cost) => cost[measure] > most)];
    const could = doing.replace("#", (costs.at(-1)?.[measure] ?? 0).toLocaleString("en"));
    const message = `One play of this room could ${could}. The limit is ${most.toLocaleString("en")}, and this resolution passes it. ${advised}`;
    return culprit ? [error(culprit.place, message)] : [];
  });
}

/** Reads a room that was checked when it was stored. */
export function openRoom(xml: string): Room {
  const root = readXml(xml);
  if ("severity" in root) throw new Error(`A stored room cannot be read: ${root.message}`);
  return readRoom(root);
}

/** A room's lasting id, made from its first title. */
export function slugOf(title: string): string {
  const plain = title
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
  return plain.match(/[a-z\d]+/g)?.join("-") ?? "room";
}

function reachProblems(root: Element, room: Room): RoomProblem[] {
  const lost = unreachable(room);
  return named(root, "resolution")
    .filter((_element, index) => lost.some((resolution) => resolution === room.resolutions[index]))
    .map(({ place }) =>
      warning(
        place,
        "This resolution is never reached: its conditions cannot all hold, or an earlier one always ends the room first.",
      ),
    );
}

function nextProblems(root: Element, roomIds: readonly string[]): RoomProblem[] {
  const next = word(root, "next");
  if (!next || roomIds.includes(next)) return [];
  return [
    warning(root.placeOf("next"), `No room is called ${quoted(next)}${advice(next, roomIds)}`, {
      say: `No room is called ${quoted(next)}. Pick one of the suggestions, or leave this empty.`,
    }),
  ];
}
