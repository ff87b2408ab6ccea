import { pick, type Dice } from "../../../engine/dice.ts";
import type { Bot } from "../../../engine/simulation.ts";
import { odds } from "../../../rules/d20.ts";
import { tasteFor } from "../content/kinds.ts";
import { PARTY_LIMIT } from "../content/numbers.ts";
import { isAngry, isWilling } from "../model/moods.ts";
import { openQuestionOf, YES } from "../model/open-question.ts";
import { isUnmet } from "../model/persona.ts";
import { addressedOf, fightOf, waitingOf, type DonjonState, type Monster } from "../model/state.ts";
import { NEEDS, type NeedId } from "../content/topics.ts";
import type { DonjonMove } from "../protocol/session.ts";
import { persuasionOf } from "../rules/recruit.ts";
import { SPEECH_ACTS, type SpeechAct } from "../content/speech-acts.ts";
import { priceOf } from "../talk/gifts.ts";
import { suggestionsFor } from "../talk/suggestions.ts";
import { fighterBot, firstAid, firstOffered } from "./fighter.ts";

/** What a bot means to say. */
export type Wish =
  | { kind: "act"; act: SpeechAct }
  | { kind: "ask" | "meet"; need: NeedId }
  | { kind: "answer"; answer: number };

/** Finds the words for a wish. */
export type Tongue = (
  wish: Wish,
  state: DonjonState,
  monster: Monster,
  dice: Dice,
) => Pick<DonjonMove, "text" | "heard">;

const GIVES_UP_IN_ROUND = 6;

/**
 * Says the sort of thing that each kind likes, and fights only when talk has failed. One that `asks` first
 * finds out what the monster wants and minds, speaks to that, answers its questions and takes its terms.
 */
export function talkerBot(tongue: Tongue, { asks }: { asks: boolean }): Bot<DonjonState> {
  return (state, seat, dice): DonjonMove => {
    const fight = fightOf(state);
    const target = fight || waitingOf(state).length > 0 ? addressedOf(state) : undefined;
    const stops = fight && (fight.offer !== undefined || fight.round >= GIVES_UP_IN_ROUND);
    if (!target || stops) return fighterBot(state, seat);

    const say = (wish: Wish) => ({
      seat,
      choice: fight ? "talk" : "converse",
      ...tongue(wish, state, target, dice),
    });
    const asking = asks ? inquiry(target, dice) : undefined;
    const pleasing: Wish = { kind: "act", act: bestWordsFor(target) };
    if (!fight) return say(asking ?? pleasing);

    const aid = firstOffered(state, firstAid(state));
    if (aid) return { seat, choice: aid };
    if (asking?.kind === "answer") return say(asking);

    const room = state.party.length < PARTY_LIMIT;
    if (room && odds(persuasionOf(state, target)) >= 0.45) return { seat, choice: "recruit" };
    if (!room && isWilling(target)) return say({ kind: "act", act: "ask_pass" });
    if (asking) return say(asking);

    const price = priceOf(target) ?? Infinity;
    if (target.tricks.gold_offer === undefined && price <= state.gold)
      return { seat, choice: "gold", amount: price };
    if (firstOffered(state, ["charm"])) return { seat, choice: "charm" };
    const triesItsLuck = asks && !room && !isAngry(target) && dice.roll(3) === 1;
    return say(triesItsLuck ? { kind: "act", act: "ask_pass" } : pleasing);
  };
}

/** It does not know which answer a temper likes, so it picks any. It gives up on a need that it cannot get told. */
function inquiry(monster: Monster, dice: Dice): Wish | undefined {
  const { open, free } = monster.talk;
  const answers = openQuestionOf(monster)?.answers ?? [];
  if (open?.kind === "question") return { kind: "answer", answer: pick([...answers.keys()], dice) };
  if (open) return { kind: "answer", answer: open.kind === "doubt" ? 1 - YES : YES };

  const unmet = NEEDS.find((need) => isUnmet(monster, need));
  const unknown = NEEDS.find((need) => !monster.known.includes(need));
  if (unmet) return { kind: "meet", need: unmet };
  return unknown && (free.question ?? 0) < 3 ? { kind: "ask", need: unknown } : undefined;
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
    return meaning?.subjects?.[0] === wish.need;
  });
  return { text: (meant ?? suggestions.find(({ act }) => act))?.text };
};
