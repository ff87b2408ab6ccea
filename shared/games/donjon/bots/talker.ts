import { oneIn, pick, type Dice } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/game.ts";
import { judgmentOf, SPEECH_ACTS, type SpeechAct } from "../speech/judgment.ts";
import type { DonjonMove } from "../protocol/session.ts";
import { odds } from "../../../rules/d20.ts";
import { tasteFor } from "../content/kinds.ts";
import { regardToPass } from "../model/moods.ts";
import { PARTY_LIMIT } from "../content/numbers.ts";
import {
  addressedIn,
  companionsOf,
  regardOf,
  type DonjonState,
  type Fight,
  type Monster,
} from "../model/state.ts";
import { priceOf } from "../talk/gifts.ts";
import { persuasionOf } from "../rules/recruit.ts";
import { fighterBot, firstAid, firstOffered } from "./fighter.ts";

const MISHEARD_ONE_IN = 10;
const GIVES_UP_IN_ROUND = 6;

/** Says the right sort of thing in new words each time, and fights only when talk has failed. */
export function talkerBot(state: DonjonState, seat: Seat, dice: Dice): DonjonMove {
  const { phase } = state;
  const listener =
    phase.kind === "rest" && companionsOf(state).find(({ id }) => id === phase.waiting[0]);
  if (listener) return { seat, choice: "converse", ...line(bestWordsFor(listener), dice) };

  const talking =
    phase.kind === "fight" &&
    phase.fight.offer === undefined &&
    phase.fight.round < GIVES_UP_IN_ROUND;
  const move = talking && parley(state, phase.fight, dice);
  return move ? { seat, ...move } : fighterBot(state, seat);
}

function parley(
  state: DonjonState,
  fight: Fight,
  dice: Dice,
): Omit<DonjonMove, "seat"> | undefined {
  const target = addressedIn(fight);
  const aid = firstOffered(state, firstAid(state));
  if (aid || !target) return aid ? { choice: aid } : undefined;

  const room = state.party.length < PARTY_LIMIT;
  const enough = regardToPass(target);
  if (room && odds(persuasionOf(state, target)) >= 0.45) return { choice: "recruit" };
  if (!room && regardOf(target) >= enough) return { choice: "talk", ...line("ask_pass", dice) };

  const price = priceOf(target) ?? Infinity;
  const worthPaying = target.tricks.gold_offer === undefined && price <= state.gold;
  if (worthPaying) return { choice: "gold", amount: price };
  if (firstOffered(state, ["charm"])) return { choice: "charm" };
  return { choice: "talk", ...line(bestWordsFor(target), dice) };
}

function bestWordsFor(monster: Monster): SpeechAct {
  const worth = (act: SpeechAct) => tasteFor(monster, act) / (1 + (monster.tricks[act] ?? 0));
  return SPEECH_ACTS.filter((act) => act !== "gold_offer").reduce((best, act) =>
    worth(act) > worth(best) ? act : best,
  );
}

/** Stands in for the listener, and is about as good: fairly sure, and now and then wrong. */
export function line(meant: SpeechAct, dice: Dice): Pick<DonjonMove, "text" | "heard"> {
  const top = oneIn(MISHEARD_ONE_IN, dice) ? pick(SPEECH_ACTS, dice) : meant;
  const heard = judgmentOf((act) => (act === top ? 135 : 1), "built-in");
  return { text: `${meant} ${dice.roll(1_000_000)}`, heard };
}
