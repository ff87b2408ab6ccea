import type { Connection } from "../../server/platform/store/sqlite/connection.ts";
import type { Guest } from "./guest.ts";

/** Something that a guest does. `prepare` is not timed. */
export type Scenario = Flood | Job;

interface Common {
  /** For the table. */
  does: string;
  /** Fills the database before the server first opens it. */
  stored?(db: Connection): void;
}

/** Its step is repeated in several lanes at once, with no pause. A lane ends early if the step gives "done". */
export interface Flood extends Common {
  prepare(guest: Guest): Promise<(lane: number) => Promise<unknown>>;
}

/** Done once at each size: the usual one, and ten times it. */
export interface Job extends Common {
  usualSize: number;
  prepareAt(guest: Guest, size: number): Promise<() => Promise<unknown>>;
}

export const LANES = 4;

export const forEachLane = <One>(make: () => Promise<One>): Promise<One[]> =>
  Promise.all(Array.from({ length: LANES }, make));

/** Gives each of the items in turn, round and round. */
export function inTurn<One>(items: One[]): () => One {
  let at = 0;
  return () => {
    const item = items[at++ % items.length];
    if (item === undefined) throw new RangeError("There are no items.");
    return item;
  };
}
