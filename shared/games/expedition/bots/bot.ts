import { pick, type Dice } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/game.ts";
import { judge } from "./appraisal.ts";
import { offersFor } from "../rules/offers.ts";
import { delverAt, roomAt, type ExpeditionState, type Library } from "../rules/state.ts";
import { surveyOf } from "../rules/survey.ts";
import { TEMPERS, type TemperId } from "../content/tempers.ts";

/** What each temper is drawn to before setting out, and once dead. Each may do anything else too. */
const LEANINGS: Record<TemperId, string[]> = {
  thoughtful: ["bandages", "shield", "cheer"],
  bold: ["cheer"],
  greedy: ["purse", "pinch"],
  timid: ["charm", "bandages", "shield"],
  kind: ["bandages", "shield"],
  flighty: [],
};
const LEANING_WEIGHT = 6;

/** A bot knows what a player would: who has picked, but never what. */
export function botChoice(
  state: ExpeditionState,
  seat: Seat,
  library: Library,
  dice: Dice,
): string {
  const self = delverAt(state, seat);
  if (state.phase === "delving" && !self.ghost) {
    const alreadyPicked = state.picks.map((earlier) => earlier.seat);
    return judge(
      { room: roomAt(state, library), party: state.party, self, alreadyPicked },
      TEMPERS[self.temper],
      dice,
    );
  }

  const liked = [...LEANINGS[self.temper], `drill-${surveyOf(state, library).tested[0]?.trait}`];
  const hat = offersFor(state, seat, library).flatMap(({ id }) =>
    Array.from({ length: liked.includes(id) ? LEANING_WEIGHT : 1 }, () => id),
  );
  return pick(hat, dice);
}
