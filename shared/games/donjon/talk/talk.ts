import { FREE_LINES } from "../content/numbers.ts";
import { changeLoyalty, isAngry, isWilling, sway } from "../model/moods.ts";
import { hearersOf } from "../model/queries.ts";
import type { Fight, Monster } from "../model/state.ts";
import type { DonjonMove } from "../protocol/session.ts";
import type { Parley } from "../rules/parley.ts";
import { noteLine } from "../rules/speak.ts";
import { didDeed } from "../rules/vows.ts";
import { keepChallenging } from "./champion.ts";
import { notePromise } from "./promises.ts";
import { exchangeOf, type Cost, type Exchange } from "./exchange.ts";
import { meetNeed, needMetBy } from "./needs.ts";
import { reply } from "./reply.ts";
import { askToJoin } from "./requests.ts";
import { woo } from "./woo.ts";

/** Plays a line spoken in a fight. Tells whether it took the hero's turn. */
export function talk(facing: Parley, move: DonjonMove): boolean {
  const { run, fight } = facing;
  const exchange = begin(facing, move);
  const { target, parley } = exchange;
  const [wasWilling, wasAngry] = [isWilling(target), parley !== undefined && isAngry(target)];

  const cost = reply(exchange);
  keepChallenging(target);
  if (
    target.rank !== "champion" &&
    fight.monsters.includes(target) &&
    fight.offer === undefined &&
    isWilling(target) &&
    !wasWilling
  )
    run.tell(`${target.name} might let you by now, if you asked.`, "hint");
  return !isFree(fight, target, cost, wasAngry);
}

/** The choice `recruit`: any words count first, and then it is asked. */
export function recruit(facing: Parley, move: DonjonMove): void {
  const { run, fight, hero, target } = facing;
  fight.truce = true;
  if (!move.text) {
    run.tell(`${hero.name} holds out a hand to ${target.name}.`, "narration", hero);
    return void askToJoin(facing);
  }

  const exchange = begin(facing, move, fight.monsters);
  const need = needMetBy(exchange);
  if (need) meetNeed(exchange, need);
  else woo(exchange, exchange.judgment);
  notePromise(exchange, fight);
  askToJoin(exchange.parley ?? facing);
}

/** Says the line aloud, and turns to whoever it names. */
function begin(facing: Parley, move: DonjonMove, hearers = hearersOf(facing.run.state)): Exchange {
  const { run, fight, hero } = facing;
  const { text = "", heard } = move;
  const target = hearers.find(({ id }) => id === heard?.named) ?? facing.target;
  const foe = fight.monsters.includes(target);
  if (foe) fight.addressed = target.id;
  fight.truce = true;
  run.tell(`${hero.name}: “${text}”`, "said", hero);
  noteLine(run, hero.name, text);

  for (const [index, monster] of fight.monsters.entries())
    monster.leaning = heard?.leanings?.[index] && { ...heard.leanings[index] };
  for (const kind of new Set(fight.monsters.map((monster) => monster.kind)))
    didDeed(run, "talk to", kind);

  const please = (amount: number) => (foe ? sway : changeLoyalty)(target, amount);
  return exchangeOf({ run, target, parley: foe ? { ...facing, target } : undefined, please }, move);
}

/** Each sort of free line runs out, so that nobody can stall for ever. */
function isFree(fight: Fight, { talk: { free } }: Monster, cost: Cost, angry: boolean): boolean {
  const again = fight.unsure;
  fight.unsure = cost === "unsure" ? true : undefined;
  if (cost === "unsure") return !again;
  if (cost === "turn" || (angry && cost !== "answer")) return false;
  free[cost] = (free[cost] ?? 0) + 1;
  return free[cost] <= FREE_LINES[cost];
}

export const asksFreely = (monster: Monster): boolean =>
  !isAngry(monster) && (monster.talk.free.question ?? 0) < FREE_LINES.question;
