import type { Seat } from "../../../engine/game.ts";
import type { Table } from "../../../engine/table.ts";
import { HAT_PERIL } from "../content/numbers.ts";
import { highest } from "../../../engine/numbers.ts";
import { delverAt, type ExpeditionState } from "./state.ts";

export const mayBlame = ({ outcomes, blames }: ExpeditionState, seat: Seat): boolean =>
  outcomes.at(-1) === "failure" && blames.every((blame) => blame.seat !== seat);

/** `words` are a bot's. */
export function blame(
  state: ExpeditionState,
  seat: Seat,
  target: Seat,
  table: Table,
  words?: string,
): void {
  const [delver, accused] = [delverAt(state, seat), delverAt(state, target)];
  state.blames.push({ seat, target });
  if (target !== seat) {
    accused.deeds.accused += 1;
    accused.grudges[seat] = (accused.grudges[seat] ?? 0) + 1;
  }
  const deed = target === seat ? "owns up" : `blames ${accused.name}`;
  table.tell({ type: "blame", text: `${delver.name} ${deed}.${words ? ` “${words}”` : ""}`, seat });
}

/** The one who has more fingers pointed at them than anyone else. */
export function mostBlamed({ party, blames }: ExpeditionState): Seat | undefined {
  const count = (seat: Seat) => blames.filter(({ target }) => target === seat).length;
  const [most = 0] = highest([...party.keys()], count);
  const alone = party.every(({ seat }) => seat === most || count(seat) < count(most));
  return alone && count(most) > 0 ? most : undefined;
}

/** Closes the blaming, as the next room is about to be resolved. Gives who wears the hat. */
export function handOutHat(state: ExpeditionState, table: Table): Seat | undefined {
  const seat = mostBlamed(state);
  if (seat === undefined) return undefined;

  const { name, record, ghost } = delverAt(state, seat);
  record.blame += 1;
  const effect = ghost ? "It hangs in mid-air" : `Each wound here is ${HAT_PERIL} worse`;
  table.tell({
    type: "condition",
    text: `${name} goes in wearing the Hat of Blame. ${effect}.`,
    seat,
  });
  return seat;
}
