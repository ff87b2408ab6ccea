import { costOf, type Cost } from "../language/cost.ts";
import type { Room } from "../language/room.ts";

/** Looking through this many quirks is as much work as any other step. */
const QUIRKS_A_STEP = 40;

const costs = new WeakMap<Room, Cost>();

/** The most steps that one play of a room takes, for a party that comes in with so many quirks among them. */
export function stepsToPlay(room: Room, quirks: number): number {
  const cost = costs.get(room) ?? costOf(room);
  costs.set(room, cost);
  return cost.steps + (cost.quirkSteps * (quirks + 2 * cost.awards)) / QUIRKS_A_STEP;
}
