import { oneIn, type Dice } from "../../../engine/dice.ts";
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

/**
 * Draws different rooms. With a tag, the rooms that have it come first, and when they run out, those
 * that have the most tags in common with the ones already drawn.
 */
export function drawRooms<One extends Candidate>(
  pool: readonly One[],
  dice: Dice,
  tag?: string,
): One[] {
  const drawn: One[] = [];
  let left = [...pool];

  while (drawn.length < ROOMS_PER_DUNGEON && left.length > 0) {
    const fitting = tag === undefined ? left : nearest(left, tag, drawn);
    const follower = fitting.find(({ id }) => id === drawn.at(-1)?.next);
    const room = follower && !oneIn(NEXT_SKIPPED, dice) ? follower : byWeight(fitting, dice);

    drawn.push(room);
    left = left.filter((other) => other !== room);
  }
  return drawn;
}

function nearest<One extends Candidate>(rooms: One[], tag: string, drawn: One[]): One[] {
  const themed = rooms.filter(({ tags }) => tags.includes(tag));
  if (themed.length > 0) return themed;

  const seen = new Set(drawn.flatMap(({ tags }) => tags));
  const likeness = ({ tags }: One) => tags.filter((other) => seen.has(other)).length;
  const best = Math.max(...rooms.map(likeness));
  return rooms.filter((room) => likeness(room) === best);
}

function byWeight<One extends Candidate>(rooms: One[], dice: Dice): One {
  let ticket = dice.roll(rooms.reduce((sum, { weight }) => sum + weight, 0));
  for (const room of rooms) {
    ticket -= room.weight;
    if (ticket <= 0) return room;
  }
  throw new RangeError("There is no room to draw.");
}
