import type { Seat, Viewer } from "../../engine/game.ts";
import { START } from "./content/numbers.ts";
import { isOpenTo } from "./interpreter/conditions.ts";
import type { ExpeditionView, MemberView } from "./protocol/session.ts";
import { standingOf } from "./rules/ambitions.ts";
import { mostBlamed } from "./rules/blame.ts";
import { grudgeOf } from "./rules/reactions.ts";
import { offerOf } from "./rules/reveal.ts";
import { isCast, roomAt, type Delver, type ExpeditionState, type Library } from "./rules/state.ts";

export function viewOf(state: ExpeditionState, viewer: Viewer, library: Library): ExpeditionView {
  const view = commonViewOf(state, library);
  return viewer === "spectator" ? view : Object.assign(view, ownViewOf(state, viewer, library));
}

/** What only this seat may know. */
export function ownViewOf(
  state: ExpeditionState,
  seat: Seat,
  library: Library,
): Pick<ExpeditionView, "pick" | "ambition"> {
  const own = state.picks.find((pick) => pick.seat === seat);
  const offer = own && offerOf(state, own, library);
  return {
    pick: offer ? { id: offer.id, label: offer.label } : null,
    ambition: standingOf(state, seat) ?? null,
  };
}

function commonViewOf(state: ExpeditionState, library: Library): ExpeditionView {
  const { dungeon, phase, outcomes, picks } = state;
  return {
    dungeon: dungeon.title,
    phase,
    at: state.resolving ?? (phase === "over" ? outcomes.length - 1 : outcomes.length),
    rooms: dungeon.rooms.map(({ id, successRate, simulated }, index) => {
      const { title, tags, picture } = roomAt(state, library, index);
      return { id, title, tags, picture, successRate, simulated, outcome: outcomes[index] ?? null };
    }),
    party: state.party.map(memberOf),
    maxHealth: START.health,
    peril: Math.min(...state.party.map(({ peril }) => peril)),
    picked: picks.map(({ seat }) => seat),
    pick: null,
    options: optionsOf(state, library),
    pledges: state.pledges.map((pledge) => ({ ...pledge })),
    revealed: state.revealed ?? [],
    blames: state.blames.map((blame) => ({ ...blame })),
    blamed: mostBlamed(state) ?? null,
    ambition: null,
  };
}

function memberOf(delver: Delver): MemberView {
  const { seat, name, traits, quirks, health, gold, cowardice, ghost, preparation, record } =
    delver;
  return {
    seat,
    name,
    traits,
    quirks,
    health,
    gold,
    cowardice,
    ghost,
    preparation,
    temper: isCast(delver) ? delver.temper : undefined,
    title: delver.career?.titles.at(-1),
    kept: record.promises,
    broken: record.lies,
    grudge: isCast(delver) ? grudgeOf(delver) : undefined,
  };
}

/** Traits, stats and quirks are public, so this gives nothing away. */
function optionsOf(state: ExpeditionState, library: Library): ExpeditionView["options"] {
  const { phase, party, resolving, revealed = [] } = state;
  if (phase !== "delving") return [];
  const room = roomAt(state, library, resolving);
  return room.choices
    .filter(
      (choice) =>
        revealed.some((pick) => pick.choice === choice.id) ||
        party.some((delver) => isOpenTo(choice, party, delver)),
    )
    .map(({ id, label, hint }) => ({ id, label, hint }));
}
