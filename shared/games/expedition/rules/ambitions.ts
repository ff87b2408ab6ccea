import { pick, type Dice } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/game.ts";
import type { AmbitionView } from "../protocol/session.ts";
import { AMBITIONS } from "./ambition-table.ts";
import { delverAt, type Delver, type ExpeditionState } from "./state.ts";
import { living } from "../interpreter/scene.ts";

/** Gives each of these an ambition that nobody else in the party has. */
export function dealAmbitions(party: Delver[], to: Delver[], dice: Dice): void {
  const kept = party.filter((delver) => !to.includes(delver)).map(({ ambition }) => ambition?.id);
  let left = Object.keys(AMBITIONS).filter((id) => !kept.includes(id));
  for (const delver of to) {
    const id = pick(left, dice);
    left = left.filter((other) => other !== id);
    const target = pick(
      party.filter((other) => other !== delver),
      dice,
    ).seat;
    delver.ambition = { id, target };
  }
}

/** A seat's ambition in words, and how it stands. */
export function standingOf(state: ExpeditionState, seat: Seat): AmbitionView | undefined {
  const { party, chronicle } = state;
  const self = delverAt(state, seat);
  const ambition = AMBITIONS[self.ambition?.id ?? ""];
  if (!self.ambition || !ambition) return undefined;

  const friend = delverAt(state, self.ambition.target);
  const others = party.filter((other) => other !== self);
  const standing = living(party).length > 0;
  const [met, progress] = ambition.judge({ self, friend, others, chronicle, standing });
  const goal = ambition.goal.replace("{friend}", () => friend.name);
  return { id: self.ambition.id, title: ambition.title, goal, met, progress };
}
