import type { Seat } from "../../../engine/game.ts";
import type { Table } from "../../../engine/table.ts";
import type { Member } from "../interpreter/scene.ts";
import { delverAt, roomAt, type ExpeditionState, type Library } from "./state.ts";

/** Chances in a hundred that a pledge is believed: from one who has never lied, and at the least. */
const TRUST = { clean: 95, least: 5 };
/** One lie outweighs this many promises kept. */
const LIE = 4;

/** `choice` is one of the room's own ids, and `words` are a bot's. */
export function pledge(
  state: ExpeditionState,
  { seat, choice, words }: { seat: Seat; choice: string; words?: string },
  library: Library,
  table: Table,
): void {
  state.pledges.push({ seat, choice });
  const text = `${delverAt(state, seat).name} pledges: ${labelOf(state, choice, library)}`;
  table.tell({ type: "pledge", text: words ? `${text} (“${words}”)` : text, seat });
}

export const labelOf = (
  state: ExpeditionState,
  id: string,
  library: Library,
  room?: number,
): string => roomAt(state, library, room).choices.find((choice) => choice.id === id)?.label ?? id;

export function trustIn({ record: { lies, promises } }: Member): number {
  if (lies === 0) return TRUST.clean;
  return Math.max(TRUST.least, Math.round((100 * promises) / (promises + LIE * lies)));
}
