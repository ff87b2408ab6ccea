import type { Seat } from "../../../engine/game.ts";
import type { Table } from "../../../engine/table.ts";
import { listed, spelt, times } from "../../../text/english.ts";
import { namesOf } from "../interpreter/prose.ts";
import { living } from "../interpreter/scene.ts";
import { highest } from "../../../engine/numbers.ts";
import { standingOf } from "./ambitions.ts";
import { momentsIn, type Moment } from "./moments.ts";
import { crownOf } from "./scores.ts";
import { delverAt, roomAt, type ExpeditionState, type Library } from "./state.ts";

const MOMENTS = 4;
/** What a moment's drama is multiplied by if it is about a player, and for each one of its kind that is told already. */
const OF_A_PLAYER = 1.3;
const ANOTHER = 0.45;

/** This party's story in a few sentences, all from the chronicle. */
export function sagaOf(state: ExpeditionState, library: Library, table: Table): string {
  const { party, dungeon } = state;
  const opening = table.vary([
    "# went down into @.",
    "# set out for @, on speaking terms.",
    "This is how # fared in @.",
  ]);
  return [
    opening.replace(/[#@]/g, (sign) => (sign === "#" ? namesOf(party) : dungeon.title)),
    ...bestMoments(state, library).map((moment) => moment.tell(table)),
    feudOf(state),
    endingOf(state, library),
    crowning(state, crownOf(state)),
  ]
    .filter(Boolean)
    .join(" ");
}

/** At most one from each room, in the order in which they happened. */
function bestMoments(state: ExpeditionState, library: Library): Moment[] {
  let left = state.chronicle.flatMap((chapter) => momentsIn(state, chapter, library));
  const chosen: Moment[] = [];
  const worth = ({ drama, kind, seat }: Moment) =>
    drama *
    (seat !== undefined && delverAt(state, seat).temper === "thoughtful" ? OF_A_PLAYER : 1) *
    ANOTHER ** chosen.filter((other) => other.kind === kind).length;

  for (let count = 0; count < MOMENTS; count++) {
    chosen.push(...highest(left, worth));
    left = left.filter(({ room }) => room !== chosen.at(-1)?.room);
  }
  return chosen.toSorted((one, other) => one.room - other.room);
}

function feudOf({ party }: ExpeditionState): string | undefined {
  const [scapegoat] = highest(party, ({ record }) => record.blame);
  if (scapegoat && scapegoat.record.blame >= 2)
    return `${scapegoat.name} was made to wear the Hat of Blame ${times(scapegoat.record.blame)}.`;
  const [liar] = highest(party, ({ record }) => record.lies);
  return liar && liar.record.lies >= 3
    ? `By then ${liar.name} had broken ${spelt(liar.record.lies)} pledges.`
    : undefined;
}

function endingOf(state: ExpeditionState, library: Library): string {
  const { party, outcomes } = state;
  const survivors = living(party);
  const dead = party.filter(({ ghost }) => ghost);
  if (survivors.length === 0) {
    const { title } = roomAt(state, library, outcomes.length - 1);
    return `Nobody got further than ‘${title}’.`;
  }
  if (dead.length === 0) return "All of them came out alive.";
  const only = survivors.length === 1 ? "Only " : "";
  return `${only}${namesOf(survivors)} came out alive, haunted by ${listed(dead.map(({ name }) => name))}.`;
}

function crowning(state: ExpeditionState, seat: Seat): string {
  const { name, ghost } = delverAt(state, seat);
  const ambition = standingOf(state, seat);
  const crowned = `The crown went to ${ghost ? "the late " : ""}${name}`;
  return ambition?.met
    ? `${crowned}, whose orders all along had been: “${ambition.goal}”`
    : `${crowned}.`;
}
