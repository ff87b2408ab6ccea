import { sumBy } from "../../../engine/numbers.ts";
import { oneIn, type Dice } from "../../../engine/dice.ts";
import type { Room } from "../language/room.ts";
import { FINALE } from "../language/vocabulary.ts";
import { ROOMS_PER_DUNGEON } from "../content/numbers.ts";

export interface Candidate {
  id: string;
  tags: string[];
  next?: string;
  /** A whole number. A room with twice the weight comes about twice as often. */
  weight: number;
}

/** A room's `next` follows it, except one time in this many. */
const NEXT_SKIPPED = 5;
/** A room that heals is kept out of this many, in which there is little to heal. */
const EARLY_ROOMS = 4;

/**
 * Draws different rooms. With a tag, the rooms that have it come first, and when they run out, those
 * that have the most tags in common with the ones already drawn. A finale comes last and nowhere else, if the
 * pool has other rooms enough.
 */
export function drawRooms<One extends Candidate>(
  pool: readonly One[],
  dice: Dice,
  tag?: string,
): One[] {
  const drawn: One[] = [];
  let left = [...pool];

  while (drawn.length < ROOMS_PER_DUNGEON && left.length > 0) {
    const isLast = drawn.length === ROOMS_PER_DUNGEON - 1;
    const placed = left.filter(({ tags }) => tags.includes(FINALE) === isLast);
    const open = placed.length > 0 ? placed : left;
    const fitting = tag === undefined ? open : nearest(open, tag, drawn);
    const follower = fitting.find(({ id }) => id === drawn.at(-1)?.next);
    const room = follower && !oneIn(NEXT_SKIPPED, dice) ? follower : byWeight(fitting, dice);

    drawn.push(room);
    left = left.filter((other) => other !== room);
  }
  return drawn;
}

/** Moves the rooms that heal out of the early places. A room stays behind the one that it follows, and the last stays last. */
export function arrange<One extends Candidate>(
  drawn: One[],
  open: (one: One) => Room | undefined,
): One[] {
  const runs: One[][] = [];
  for (const room of drawn) {
    const run = runs.at(-1);
    if (run?.at(-1)?.next === room.id) run.push(room);
    else runs.push([room]);
  }

  const last = runs.pop() ?? [];
  const early: One[][] = [];
  for (const run of runs)
    if (early.flat().length < EARLY_ROOMS && !run.some((one) => heals(open(one)))) early.push(run);
  return [...early, ...runs.filter((run) => !early.includes(run)), last].flat();
}

export const heals = (room: Room | undefined): boolean =>
  (room?.resolutions ?? []).some(({ effects }) =>
    effects.some((one) => one.effect === "change" && one.measure === "health" && one.by > 0),
  );

function nearest<One extends Candidate>(rooms: One[], tag: string, drawn: One[]): One[] {
  const themed = rooms.filter(({ tags }) => tags.includes(tag));
  if (themed.length > 0) return themed;

  const seen = new Set(drawn.flatMap(({ tags }) => tags));
  const likeness = ({ tags }: One) => tags.filter((other) => seen.has(other)).length;
  const best = Math.max(...rooms.map(likeness));
  return rooms.filter((room) => likeness(room) === best);
}

function byWeight<One extends Candidate>(rooms: One[], dice: Dice): One {
  let ticket = dice.roll(sumBy(rooms, ({ weight }) => weight));
  for (const room of rooms) {
    ticket -= room.weight;
    if (ticket <= 0) return room;
  }
  throw new RangeError("There is no room to draw.");
}
