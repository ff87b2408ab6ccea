import { pick, type Dice } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/game.ts";
import { ABSTAIN, judge, type Situation } from "./appraisal.ts";
import { HAUNT } from "../rules/ghosts.ts";
import { offersFor } from "../rules/offers.ts";
import {
  delverAt,
  isCast,
  pledgeOf,
  roomAt,
  type ExpeditionState,
  type Library,
} from "../rules/state.ts";
import { surveyOf } from "../rules/survey.ts";
import { MANNERS, TEMPERS, type TemperId } from "../content/tempers.ts";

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
  if (state.phase === "preparing") {
    const drill = `drill-${surveyOf(state, library).tested[0]?.trait}`;
    return byLeaning(state, seat, library, dice, drill);
  }

  const pledged = pledgeOf(state, seat);
  const choice =
    pledged !== undefined && dice.roll(100) <= MANNERS[self.temper].faith
      ? pledged
      : judge(situationOf(state, seat, library), TEMPERS[self.temper], dice);
  if (choice === ABSTAIN) return byLeaning(state, seat, library, dice);
  return self.ghost ? HAUNT + choice : choice;
}

export function situationOf(state: ExpeditionState, seat: Seat, library: Library): Situation {
  const self = delverAt(state, seat);
  return {
    room: roomAt(state, library),
    party: state.party,
    self,
    alreadyPicked: state.picks.map((earlier) => earlier.seat),
    pledges: state.pledges,
    trusts: MANNERS[self.temper].trusts,
    grudges: isCast(self) ? self.grudges : [],
  };
}

function byLeaning(
  state: ExpeditionState,
  seat: Seat,
  library: Library,
  dice: Dice,
  also = "",
): string {
  const liked = [...LEANINGS[delverAt(state, seat).temper], also];
  const hat = offersFor(state, seat, library)
    .filter(({ optional }) => !optional)
    .flatMap(({ id }) => Array.from({ length: liked.includes(id) ? LEANING_WEIGHT : 1 }, () => id));
  return pick(hat, dice);
}
