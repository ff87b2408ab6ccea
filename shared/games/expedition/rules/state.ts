import { z } from "zod";
import type { Seat } from "../../../engine/game.ts";
import type { Adventurer } from "../../../protocol/player.ts";
import type { Member, Pick } from "../interpreter/scene.ts";
import type { Outcome, Room } from "../language/room.ts";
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
  /** How each room so far has ended. The party is in the next one. */
  outcomes: Outcome[];
  /** The index of the room whose end is being told. It is set only during a move. */
  resolving?: number;
}

export interface Delver extends Member {
  temper: TemperId;
  preparation?: string;
  bandages: boolean;
  /** As they went in, to tell what the rooms have made of them. */
  before: Adventurer;
  deeds: Deeds;
}

/** Counted through the expedition, for the awards. */
export interface Deeds {
  first: number;
  last: number;
  alone: number;
  harm: number;
  spent: number;
  absent: number;
}

export function roomAt(
  state: ExpeditionState,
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

export const living = <One extends Member>(party: One[]): One[] =>
  party.filter(({ ghost }) => !ghost);
