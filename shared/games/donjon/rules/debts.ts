import type { Run } from "../model/run.ts";
import { companionsOf } from "../model/queries.ts";
import type { DonjonState, Monster } from "../model/state.ts";
import { changeLoyalty, loyaltyOf } from "../model/moods.ts";
import { spreadWord } from "./memory.ts";
import { didDeed } from "./vows.ts";

const LOYALTY_A_DEBT = -12;

/** Pays a sum that the party named, if it has that much. */
export function payPromised(run: Run, monster: Monster): void {
  const { state } = run;
  const { promisedGold } = monster;
  if (promisedGold === undefined || promisedGold > state.gold) return;
  state.gold -= promisedGold;
  settle(state, monster);
  run.tell(
    `You pay ${monster.name} the ${promisedGold} gold that you promised.`,
    "change",
    monster,
  );
  didDeed(run, "give gold to", monster.kind);
}

export function settle(state: DonjonState, monster: Monster): void {
  if (monster.promisedIn !== undefined) spreadWord(state, monster.kind, 1);
  monster.talk.paid = true;
  if (monster.parting?.how === "cheated") monster.parting = { how: "paid" };
  forgetPromise(monster);
}

export function defaultOn(state: DonjonState, monster: Monster): void {
  state.infamy.debts += 1;
  spreadWord(state, monster.kind, -1);
  monster.parting = { how: "cheated" };
  forgetPromise(monster);
}

export function forgetPromise(monster: Monster): void {
  const { talk } = monster;
  const price = talk.open?.kind === "terms" ? talk.open.terms.price : undefined;
  if (price?.currency === "gold") talk.open = undefined;
  Object.assign(monster, { promisedIn: undefined, promisedGold: undefined });
}

/** A companion waits for its gold until the rest between floors is over. */
export function debtsFallDue(run: Run): void {
  for (const companion of companionsOf(run.state)) {
    payPromised(run, companion);
    if (companion.promisedIn === undefined) continue;
    defaultOn(run.state, companion);
    changeLoyalty(companion, LOYALTY_A_DEBT);
    run.tell(
      `${companion.name} gives up on the gold that you promised. (Loyalty: ${loyaltyOf(companion)})`,
      "loyalty",
      companion,
    );
  }
}
