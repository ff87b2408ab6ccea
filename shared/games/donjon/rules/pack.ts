import { pick } from "../../../engine/dice.ts";
import { withArticle } from "../../../text/english.ts";
import { CHAMPIONS } from "../content/champions/index.ts";
import type { Shelf } from "../content/outcomes.ts";
import { THING_IDS, thingOf, type ThingId } from "../content/things.ts";
import { knownWeakness, nextChampion } from "../model/champions.ts";
import { refitHealth } from "../model/figures.ts";
import { hasRoomFor } from "../model/prices.ts";
import type { Run } from "../model/run.ts";
import type { DonjonState } from "../model/state.ts";

export function stow(state: DonjonState, id: ThingId): void {
  state.pack[id] = (state.pack[id] ?? 0) + 1;
  refitHealth(state);
}

export function part({ pack }: DonjonState, id: ThingId): void {
  pack[id] = (pack[id] ?? 0) - 1;
  if (pack[id] <= 0) delete pack[id];
}

export const carried = ({ pack }: DonjonState): ThingId[] => THING_IDS.filter((id) => pack[id]);

/** One from that shelf for which the party has room. */
export function anyThing({ state, dice }: Run, shelf: Shelf): ThingId | undefined {
  const all = THING_IDS.filter((id) => thingOf(id).shelf === shelf && hasRoomFor(state, id));
  return all.length > 0 ? pick(all, dice) : undefined;
}

/** `how` is the start of the sentence, such as "You find". */
export function gain(run: Run, id: ThingId | undefined, how = "You find"): void {
  if (!id || !hasRoomFor(run.state, id)) return;
  stow(run.state, id);
  run.tell(`${how} ${aThing(id)}. ${detailOf(run.state, id)}.`, "loot");
}

export function aThing(id: ThingId): string {
  const { name, some } = thingOf(id);
  return some ? `some ${name}` : withArticle(name);
}

/** With a word on the next champion, if this is known to be its weakness. */
export function detailOf(state: DonjonState, id: ThingId): string {
  return id === knownWeakness(state)
    ? `It is the weakness of ${CHAMPIONS[nextChampion(state)].name}`
    : thingOf(id).detail;
}
