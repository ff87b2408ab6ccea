import type { Table } from "../../../engine/table.ts";
import type { Choice } from "../../../protocol/story.ts";
import type { Pick } from "../interpreter/scene.ts";
import { offersFor, roomPicks } from "./offers.ts";
import { labelOf } from "./pledges.ts";
import { delverAt, pledgeOf, type ExpeditionState, type Library } from "./state.ts";

const PLACES = ["First", "Second", "Third", "Fourth"];

/** Tells the picks in the order that a room asks about, and then the ghosts' hauntings. Gives the pledges that were broken. */
export function reveal(state: ExpeditionState, library: Library, table: Table): Pick[] {
  const counted = state.phase === "delving" ? roomPicks(state, state.picks) : [];
  const placeOf = ({ seat }: Pick) => counted.findIndex((pick) => pick.seat === seat);
  const ordered = state.picks.toSorted(
    (one, other) => Number(placeOf(one) < 0) - Number(placeOf(other) < 0),
  );
  const labels = ordered.map((pick) => offerOf(state, pick, library).label);
  const broken: Pick[] = [];

  for (const [index, pick] of ordered.entries()) {
    const { seat, name, ghost, record } = delverAt(state, pick.seat);
    const place = counted.length > 1 ? PLACES[placeOf(pick)] : undefined;
    const ghostly = place ? `the ghost of ${name}` : `The ghost of ${name}`;
    const who = [place, ghost ? ghostly : name].filter(Boolean).join(", ");
    const text = `${who}: ${labels[index]}`;

    if (placeOf(pick) >= 0) state.revealed = counted.slice(0, placeOf(pick) + 1);
    const pledged = pledgeOf(state, seat);
    if (pledged === undefined) {
      table.tell({ type: "reveal", text, seat });
    } else if (pledged === counted[placeOf(pick)]?.choice) {
      record.promises += 1;
      table.tell({ type: "reveal", text: `${text} (word kept)`, seat, effect: "kept" });
    } else {
      record.lies += 1;
      broken.push({ seat, choice: pledged });
      const lie = `word broken: pledged ‘${labelOf(state, pledged, library)}’`;
      table.tell({ type: "reveal", text: `${text} (${lie})`, seat, effect: "broken" });
    }
  }
  return broken;
}

export function offerOf(state: ExpeditionState, { seat, choice }: Pick, library: Library): Choice {
  const offer = offersFor(state, seat, library).find(({ id }) => id === choice);
  if (!offer) throw new Error(`"${choice}" was not offered.`);
  return offer;
}
