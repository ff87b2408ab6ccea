import { z } from "zod";
import type { Seat } from "../../../engine/game.ts";
import type { Adventurer } from "../../../protocol/player.ts";
import type { Member, Pick } from "../interpreter/scene.ts";
import type { Outcome, Room } from "../language/room.ts";
import type { Ability } from "../../../rules/abilities.ts";
import type { Career } from "../content/titles.ts";
import type { TemperId } from "../content/tempers.ts";

/** The dungeon that the server drew, as the setup holds it. */
export const Dungeon = z.object({
  title: z.string(),
  /** The theme, if it was drawn to one. */
  tag: z.string().optional(),
  rooms: z.array(
    z.object({
      id: z.string(),
      hash: z.string(),
      successRate: z.number(),
      /** The rate is from simulation: the room has not had ten real plays. */
      simulated: z.boolean(),
      /** The health that it takes from each of a simulated party, on average. */
      harm: z.number(),
    }),
  ),
});
export type Dungeon = z.infer<typeof Dungeon>;

/** Gives the room with this hash. Rooms never change, so the state holds only their hashes. */
export type Library = (hash: string) => Room;

export interface ExpeditionState {
  dungeon: Dungeon;
  phase: "preparing" | "delving" | "over";
  party: Delver[];
  /** This round's picks, in order. They are secret until the last is in. */
  picks: Pick[];
  /** The traits that can be drilled before setting out. */
  drills: Ability[];
  /** What has been pledged in this room, in order. Each is the id of one of the room's own choices. */
  pledges: Pick[];
  /** Who has pointed at whom since the last room was lost. */
  blames: { seat: Seat; target: Seat }[];
  /** What happened in each room. One begun under version 1 of the rules lacks the earlier rooms. */
  chronicle: Chapter[];
  saga?: string;
  /** How each room so far has ended. The party is in the next one. */
  outcomes: Outcome[];
  /** The index of the room whose end is being told. It is set only during a move. */
  resolving?: number;
  /** The picks that have been told of that room. It too is set only during a move. */
  revealed?: Pick[];
}

export interface Delver extends Member {
  temper: TemperId;
  preparation?: string;
  bandages: boolean;
  /** As they went in, to tell what the rooms have made of them. */
  before: Adventurer;
  deeds: Deeds;
  /** Secret until the end. `target` is the seat that it is about, if it is about one. */
  ambition?: { id: string; target: Seat };
  /** By seat: how much a bot holds against each. */
  grudges: number[];
  /** A player's earlier expeditions. */
  career?: Career;
}

export interface Chapter {
  room: number;
  /** The picks of the room's own choices, in order. */
  picks: Pick[];
  /** The pledges that were not kept. */
  broken: Pick[];
  /** By seat: what the room added or took. */
  health: number[];
  gold: number[];
  fallen: Seat[];
  risen: Seat[];
  /** Who made the roll that won the room. */
  hero?: Seat;
  /** Who wore the hat, for the room before. */
  hat?: Seat;
}

/** Counted through the expedition, for awards and ambitions, beside what rooms can test in `record`. */
export interface Deeds {
  last: number;
  alone: number;
  spent: number;
  absent: number;
  /** How often another seat has pointed at them. */
  accused: number;
}

export function roomAt(
  state: { dungeon: Dungeon; outcomes: Outcome[] },
  library: Library,
  index = state.outcomes.length,
): Room {
  const entry = state.dungeon.rooms[index];
  if (!entry) throw new RangeError(`The dungeon has no room ${index + 1}.`);
  return library(entry.hash);
}

export function delverAt({ party }: ExpeditionState, seat: Seat): Delver {
  const delver = party[seat];
  if (!delver) throw new RangeError(`Nobody is in seat ${seat}.`);
  return delver;
}

export const hasPicked = ({ picks }: ExpeditionState, seat: Seat): boolean =>
  picks.some((pick) => pick.seat === seat);

export const pledgeOf = ({ pledges }: ExpeditionState, seat: Seat): string | undefined =>
  pledges.find((pledge) => pledge.seat === seat)?.choice;

/** Whether it is one of the cast, who have tempers of their own and speak. */
export const isCast = ({ temper }: Delver): boolean => temper !== "thoughtful";

/** Whether one seat was hurt in a room, and came out of it worse than another. */
export function sufferedBeside({ health, gold }: Chapter, victim: Seat, other: Seat): boolean {
  const takings = (seat: Seat) => (health[seat] ?? 0) + (gold[seat] ?? 0);
  return (health[victim] ?? 0) < 0 && takings(victim) < takings(other);
}
