// Simulated players, for measuring the game. None of them plays in a real one.
import type { Bot } from "../../../engine/simulation.ts";
import { TEMPERS } from "../content/tempers.ts";
import { HAUNT } from "../rules/ghosts.ts";
import { PLEDGE } from "../rules/offers.ts";
import { delverAt, isCast, pledgeOf, type ExpeditionState, type Library } from "../rules/state.ts";
import { ABSTAIN, judge } from "./appraisal.ts";
import { botChoice, situationOf } from "./bot.ts";

/** Pledges what is best for all and then picks it. One that is `deaf` takes no notice of the others' pledges. */
export function talker(library: Library, { deaf = false } = {}): Bot<ExpeditionState> {
  return (state, seat, dice) => {
    if (state.phase === "preparing" || pledgeOf(state, seat) !== undefined)
      return { seat, choice: botChoice(state, seat, library, dice) };

    const situation = { ...situationOf(state, seat, library), ...(deaf && { pledges: [] }) };
    const choice = judge(situation, TEMPERS.thoughtful, dice);
    if (choice === ABSTAIN) return { seat, choice: dice.roll(2) === 1 ? "cheer" : "shield" };
    return { seat, choice: PLEDGE + (situation.self.ghost ? HAUNT : "") + choice };
  };
}

/** The game's own bots, with `player` in any seat that is not one of the cast's. */
export function ordinary(library: Library, player?: Bot<ExpeditionState>): Bot<ExpeditionState> {
  return (state, seat, dice) =>
    player && !isCast(delverAt(state, seat))
      ? player(state, seat, dice)
      : { seat, choice: botChoice(state, seat, library, dice) };
}
