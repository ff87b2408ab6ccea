import { utf8ToBytes } from "@noble/hashes/utils.js";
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

  const problems = [...shapeProblems(root), ...senseProblems(root), ...referenceProblems(root)];
  const room = problems.some(({ severity }) => severity === "error") ? undefined : readRoom(root);
  if (room) problems.push(...reachProblems(root, room));
  if (roomIds) problems.push(...nextProblems(root, roomIds));

  problems.sort((one, other) => one.line - other.line || one.column - other.column);
  return { room, problems: problems.slice(0, MOST_PROBLEMS) };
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
