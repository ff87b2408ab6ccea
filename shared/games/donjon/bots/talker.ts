import { pick, type Dice } from "../../../engine/dice.ts";
import type { Bot } from "../../../engine/simulation.ts";
import { odds } from "../../../rules/d20.ts";
import { tasteFor } from "../content/kinds.ts";
import { championOf } from "../content/champions/index.ts";
import { hasHeardEnough, knownWeakness, stageOf } from "../model/champions.ts";
import { isTooSoonFor } from "../talk/champion.ts";
import { isWorthTaking } from "./tastes.ts";
import { isAngry, isWilling, opennessOf } from "../model/moods.ts";
import { openQuestionOf, YES } from "../model/open-question.ts";
import { isUnmet } from "../model/persona.ts";
import { addressedOf, fightOf, waitingOf } from "../model/queries.ts";
import type { DonjonState, Fight, Monster } from "../model/state.ts";
import { NEEDS, type NeedId } from "../content/topics.ts";
import type { DonjonMove } from "../protocol/session.ts";
import { isFull, persuasionOf } from "../rules/recruit.ts";
import { SPEECH_ACTS, type SpeechAct } from "../content/speech-acts.ts";
import { priceOf } from "../talk/gifts.ts";
import { suggestionsFor } from "../talk/suggestions.ts";
import { fighterBot, firstAid, firstOffered } from "./fighter.ts";

/** What a bot means to say. */
export type Wish =
  | { kind: "act"; act: SpeechAct }
  | { kind: "ask" | "meet"; need: NeedId }
  | { kind: "answer"; answer: number }
  | { kind: "weakness" };

/** Finds the words for a wish. */
export type Tongue = (
  wish: Wish,
  state: DonjonState,
  monster: Monster,
  dice: Dice,
) => Pick<DonjonMove, "text" | "heard">;

const GIVES_UP_IN_ROUND = 6;
const WORTH_ASKING = 0.45;
/** The chance in a hundred that it takes the hint to a champion's challenge. */
const TAKES_HINT = 70;

export interface Manner {
  asks: boolean;
  /** What it would have of a champion. By default it recruits one when the odds are good. */
  aim?: "recruited" | "talked";
}

/**
 * Says the sort of thing that each kind likes, and fights only when talk has failed. One that `asks` first
 * finds out what the monster wants and minds, speaks to that, answers its questions and takes its terms.
 */
export function talkerBot(tongue: Tongue, { asks, aim }: Manner): Bot<DonjonState> {
  return (state, seat, dice): DonjonMove => {
    const fight = fightOf(state);
    const target = fight || waitingOf(state).length > 0 ? addressedOf(state) : undefined;
    if (!target || (fight && givesUp(fight, target, asks))) return fighterBot(state, seat);

    const say = (wish: Wish) => ({
      seat,
      choice: fight ? "talk" : "converse",
      ...tongue(wish, state, target, dice),
    });
    const asking = asks ? inquiry(state, target, dice) : undefined;
    const pleasing: Wish = { kind: "act", act: bestWordsFor(target) };
    if (!fight) return say(asking ?? pleasing);

    const aid = firstOffered(state, firstAid(state));
    if (aid) return { seat, choice: aid };
    if (asking?.kind === "answer") return say(asking);

    const champion = target.rank === "champion";
    const wanted =
      (champion && aim ? aim === "recruited" : isWorthTaking(state, target)) &&
      !hasHeardEnough(target);
    const likely = odds(persuasionOf(state, target)) >= WORTH_ASKING;
    if (wanted && (likely || (champion && isWilling(target))))
      return { seat, choice: isFull(state) ? "swap" : "recruit" };
    if (isWilling(target) && (!wanted || isFull(state)))
      return say({ kind: "act", act: "ask_pass" });
    if (asking) return say(asking);

    const price = priceOf(target) ?? Infinity;
    if (target.tricks.gold_offer === undefined && price <= state.gold)
      return { seat, choice: "gold", amount: price };
    if (firstOffered(state, ["charm"])) return { seat, choice: "charm" };
    const triesItsLuck = asks && !wanted && !isAngry(target) && dice.roll(3) === 1;
    return say(triesItsLuck ? { kind: "act", act: "ask_pass" } : pleasing);
  };
}

/** Once a champion has been started on, it is talked to for as long as it will listen. */
function givesUp(fight: Fight, target: Monster, asks: boolean): boolean {
  if (fight.offer !== undefined) return true;
  if (target.rank !== "champion" || !asks) return fight.round >= GIVES_UP_IN_ROUND;
  return (hasHeardEnough(target) && !isWilling(target)) || fight.round >= 2 * GIVES_UP_IN_ROUND;
}

/** It does not know which answer a temper likes, so it picks any. It gives up on a need that it cannot get told. */
function inquiry(state: DonjonState, monster: Monster, dice: Dice): Wish | undefined {
  const { open, free } = monster.talk;
  const champion = championOf(monster);
  const answers = openQuestionOf(monster)?.answers ?? [];
  if (open?.kind === "question") {
    const hinted = champion && stageOf(monster) === 0 && dice.roll(100) <= TAKES_HINT;
    const answer = hinted
      ? champion.challenge.answers.findIndex(({ pleases }) => pleases)
      : pick([...answers.keys()], dice);
    return { kind: "answer", answer };
  }
  if (open) return { kind: "answer", answer: open.kind === "doubt" ? 1 - YES : YES };

  const needs = NEEDS.filter((need) => !isTooSoonFor(monster, need));
  const unmet = needs.find((need) => isUnmet(monster, need));
  const unknown = needs.find((need) => !monster.known.includes(need));
  if (unmet) return { kind: "meet", need: unmet };
  if (unknown && (champion ?? (free.question ?? 0) < 3)) return { kind: "ask", need: unknown };

  const resting = state.phase.kind === "rest" && opennessOf(state, monster) === "open";
  return resting && !knownWeakness(state) ? { kind: "weakness" } : undefined;
}

function bestWordsFor(monster: Monster): SpeechAct {
  const worth = (act: SpeechAct) => tasteFor(monster, act) / (1 + (monster.tricks[act] ?? 0));
  return SPEECH_ACTS.filter((act) => act !== "gold_offer").reduce((best, act) =>
    worth(act) > worth(best) ? act : best,
  );
}

/** Types nothing: it taps the suggestion that says what it means, or else one to the monster's taste. */
export const tapping: Tongue = (wish, state, monster) => {
  const suggestions = suggestionsFor(state, monster);
  const meant = suggestions.find(({ act, meaning }) => {
    if (wish.kind === "act") return act === wish.act;
    if (wish.kind === "answer") return meaning?.answer === wish.answer;
    if (wish.kind === "weakness") return meaning?.form === "weakness";
    return meaning?.subjects?.[0] === wish.need;
  });
  return { text: (meant ?? suggestions.find(({ act }) => act))?.text };
};
