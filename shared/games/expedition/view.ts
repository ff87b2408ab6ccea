import type { Viewer } from "../../engine/game.ts";
import { START } from "./content/numbers.ts";
import { offersFor } from "./rules/offers.ts";
import { roomAt, type ExpeditionState, type Library } from "./rules/state.ts";
import type { ExpeditionView } from "./protocol/session.ts";

export function viewOf(state: ExpeditionState, viewer: Viewer, library: Library): ExpeditionView {
  const { dungeon, phase, outcomes, picks } = state;
  const own = picks.find(({ seat }) => seat === viewer);
  const offer = own && offersFor(state, own.seat, library).find(({ id }) => id === own.choice);

  return {
    dungeon: dungeon.title,
    phase,
    at: state.resolving ?? (phase === "over" ? outcomes.length - 1 : outcomes.length),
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
