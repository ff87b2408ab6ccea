import { LOYALTY, SURE, TALK } from "../content/numbers.ts";
import { levelUp } from "../fight/experience.ts";
import { changeLoyalty, loyaltyOf } from "../model/moods.ts";
import type { Run } from "../model/run.ts";
import { addressedOf, hearersOf, playerName } from "../model/queries.ts";
import type { Monster } from "../model/state.ts";
import type { DonjonMove } from "../protocol/session.ts";
import { settle } from "../rules/debts.ts";
import { noteLine, speak } from "../rules/speak.ts";
import { didDeed } from "../rules/vows.ts";
import { exchangeOf, type Exchange } from "./exchange.ts";
import { priceOf } from "./gifts.ts";
import { reply } from "./reply.ts";

/** How well the words must land for each outcome. The right words on a fair roll come to about 1. */
const STEADIES = 0.15;
const ROUSES = 0.7;
const INSPIRES = 1.2;
const LOYALTY_A_TALK = 16;
/** In multiples of its price. */
const MOST_FOR_GOLD = 4;
/** Questions, answers and greetings before its one real talk. */
const FREE_LINES = 5;

/** A line to a companion between floors. Tells whether that was its one real talk. */
export function converse(run: Run, companion: Monster, move: DonjonMove): boolean {
  const { talk } = companion;
  const { chatted, landing } = sayTo(run, companion, move);
  talk.free.question = (talk.free.question ?? 0) + 1;
  if (chatted && talk.free.question <= FREE_LINES) {
    changeLoyalty(companion, TALK.worth * landing);
    return false;
  }

  talk.open = undefined;
  takeToHeart(run, companion, landing);
  return true;
}

/** A line to a companion at any other time. There is no roll, and only hard words or a need met change anything. */
export function chat(run: Run, move: DonjonMove): void {
  const { state } = run;
  const companion =
    hearersOf(state).find(({ id }) => id === move.heard?.named) ?? addressedOf(state);
  if (!companion) return;
  const { length: met } = companion.met;
  const { landing } = sayTo(run, companion, move, { force: () => TALK.force.fair });
  if (landing < 0 || companion.met.length > met) changeLoyalty(companion, TALK.worth * landing);
}

function sayTo(run: Run, companion: Monster, move: DonjonMove, manner?: Pick<Exchange, "force">) {
  const to = run.state.players > 1 ? `${playerName(run.state, move.seat)} to` : "To";
  run.tell(`${to} ${companion.name}: “${move.text}”`, "said");
  noteLine(run, "The party", move.text ?? "");

  let landing = 0;
  const please = (amount: number) => void (landing += amount / TALK.worth);
  const exchange = { ...exchangeOf({ run, target: companion, please }, move), ...manner };
  const chatted = takesGold(exchange) || reply(exchange) !== "turn";
  return { chatted, landing };
}

/** An unhappy companion can only be steadied. */
function takeToHeart(run: Run, companion: Monster, landing: number): void {
  const { name } = companion;
  const content = companion.loyalty >= LOYALTY.content;
  changeLoyalty(companion, LOYALTY_A_TALK * landing);

  if (content && landing >= INSPIRES) return levelUp(run, companion);
  if (content && landing >= ROUSES) {
    companion.conditions.inspired = true;
    return run.tell(
      `${name} is inspired: +2 to hit and to damage in the next fight.`,
      "boon",
      companion,
    );
  }
  const effect =
    landing >= STEADIES ? "is steadied" : landing <= -STEADIES ? "is hurt" : "hears you out";
  run.tell(`${name} ${effect}. (Loyalty: ${loyaltyOf(companion)})`, "loyalty", companion);
}

/** Gold that is plainly handed over pays any debt, and is otherwise a present, prized as its kind prizes gold. */
function takesGold({ run, target, judgment, please }: Exchange): boolean {
  const { amount, intent, certainty, question } = judgment;
  const price = priceOf(target);
  if (
    judgment.form === "paid" ||
    !amount ||
    intent !== "pay" ||
    certainty < SURE.binding ||
    question
  )
    return false;

  if (price === undefined || amount > run.state.gold) {
    speak(run, target, price === undefined ? "scorns" : "short");
    run.tell("You keep your gold.");
    return true;
  }
  run.state.gold -= amount;
  if (!target.talk.paid) please(Math.min(MOST_FOR_GOLD, amount / price));
  settle(run.state, target);
  speak(run, target, "thanks");
  run.tell(`You give ${target.name} ${amount} gold.`, "change", target);
  didDeed(run, "give gold to", target.kind);
  return true;
}
