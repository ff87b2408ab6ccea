import type { Viewer } from "../../engine/game.ts";
import type { Member } from "./interpreter/scene.ts";
import type { Outcome } from "./language/room.ts";
import type { Picture } from "./language/vocabulary.ts";
import { START } from "./content/numbers.ts";
import { offersFor } from "./rules/offers.ts";
import { roomAt, type ExpeditionState, type Library } from "./rules/state.ts";
import type { TemperId } from "./content/tempers.ts";

export interface ExpeditionView {
  dungeon: string;
  phase: ExpeditionState["phase"];
  /** The index in `rooms` of the room that the party is in, or ended in. */
  at: number;
  rooms: RoomView[];
  party: MemberView[];
  maxHealth: number;
  /** What this depth adds to each wound. */
  peril: number;
  /** The seats that have picked in this round, in order. */
  picked: number[];
  /** Your own pick in this round. Nobody else's is ever here. */
  pick: { id: string; label: string } | null;
}

export interface RoomView {
  id: string;
  title: string;
  tags: string[];
  picture?: Picture;
  successRate: number;
  simulated: boolean;
  outcome: Outcome | null;
}

export interface MemberView extends Omit<Member, "guard" | "guardian" | "peril"> {
  /** A bot's. */
  temper?: TemperId;
  preparation?: string;
}

export function viewOf(state: ExpeditionState, viewer: Viewer, library: Library): ExpeditionView {
  const { dungeon, phase, outcomes, picks } = state;
  const own = picks.find(({ seat }) => seat === viewer);
  const offer = own && offersFor(state, own.seat, library).find(({ id }) => id === own.choice);

  return {
    dungeon: dungeon.title,
    phase,
    at: phase === "over" ? outcomes.length - 1 : outcomes.length,
    rooms: dungeon.rooms.map(({ id, successRate, simulated }, index) => {
      const { title, tags, picture } = roomAt(state, library, index);
      return { id, title, tags, picture, successRate, simulated, outcome: outcomes[index] ?? null };
    }),
    party: state.party.map(
      ({ seat, name, traits, quirks, health, gold, cowardice, ghost, temper, preparation }) => ({
        ...{ seat, name, traits, quirks, health, gold, cowardice, ghost, preparation },
        temper: temper === "thoughtful" ? undefined : temper,
      }),
    ),
    maxHealth: START.health,
    peril: state.party[0]?.peril ?? 0,
    picked: picks.map(({ seat }) => seat),
    pick: offer ? { id: offer.id, label: offer.label } : null,
  };
}
