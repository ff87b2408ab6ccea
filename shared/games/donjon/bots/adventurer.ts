import type { Dice } from "../../../engine/dice.ts";
import type { Bot } from "../../../engine/simulation.ts";
import { optionIdOf } from "../choices/at-places.ts";
import type { ThingId } from "../content/things.ts";
import { knownWeakness } from "../model/champions.ts";
import { usesLeft } from "../model/figures.ts";
import { optionsAt, waresAt } from "../model/places.ts";
import { addressedIn, heroesOf, placeHere } from "../model/queries.ts";
import type { DonjonState, Fight } from "../model/state.ts";
import { whyNotUse } from "../places/things.ts";
import { whyNotBuy, whyNotTry } from "../places/visit.ts";
import { explore } from "./explore.ts";
import { bestOf, type Taste } from "./tastes.ts";
import { worthOfOption, worthOfThing } from "./worth.ts";

export interface Habits {
  /** Otherwise it makes for the champion and the stairs, and stops only at a place that is on its way. */
  explores: boolean;
  taste: Taste;
}

/** Adds places, things and a build to a bot that knows how to get through a fight. It never climbs home. */
export function adventurer(
  inFights: Bot<DonjonState>,
  { explores, taste }: Habits,
): Bot<DonjonState> {
  /** The offers of a trade, and the pedlars, that it has made up its mind about. */
  const settled = new WeakSet<object>();

  function trade({ trade }: DonjonState, dice: Dice): string | undefined {
    if (!trade || settled.has(trade)) return undefined;
    settled.add(trade);
    const best = taste.boon([trade.held, ...trade.others], dice);
    const index = trade.others.findIndex((boon) => boon === best);
    return index < 0 ? undefined : `trade-${index + 1}`;
  }

  function visit(state: DonjonState, dice: Dice): string | undefined {
    const place = placeHere(state);
    if (!place) return undefined;
    const open = optionsAt(place).filter((option) => !whyNotTry(state, option));
    const free = open.filter(({ needs }) => !needs?.gold);
    const option = bestOf(free, (one) => worthOfOption(state, one));
    if (option) return optionIdOf(place, option);
    if (settled.has(place)) return undefined;

    const wares = waresAt(state, place).filter(([id]) => !whyNotBuy(state, id));
    const purchases = [
      ...wares.map(([id]) => ({ id: `buy-${id}`, worth: worthOfThing(state, id) })),
      ...open
        .filter(({ needs }) => needs?.gold)
        .map((one) => ({ id: optionIdOf(place, one), worth: worthOfOption(state, one) })),
    ];
    const purchase = taste.purchase(purchases, dice);
    if (!purchase) settled.add(place);
    return purchase?.id;
  }

  function choose(state: DonjonState, dice: Dice): string | undefined {
    const { phase } = state;
    if (phase.kind === "explore")
      return (
        trade(state, dice) ??
        use(state, ["salts"]) ??
        visit(state, dice) ??
        explore(state, explores)
      );
    if (phase.kind !== "fight") return undefined;
    const newcomer = phase.fight.monsters.find(({ id }) => id === phase.fight.offer);
    return newcomer ? taste.answer(state, newcomer, dice) : fromPack(state, phase.fight);
  }

  return (state, seat, dice) => {
    const choice = choose(state, dice);
    return choice ? { seat, choice } : inFights(state, seat, dice);
  };
}

function use(state: DonjonState, wishes: (ThingId | false)[]): string | undefined {
  const thing = wishes.find((id) => id && !whyNotUse(state, id));
  return thing ? `use-${thing}` : undefined;
}

function fromPack(state: DonjonState, fight: Fight): string | undefined {
  const target = addressedIn(fight);
  const weakness = knownWeakness(state);
  const champion = target?.rank === "champion";
  if (champion && !target.exposed && weakness && state.pack[weakness]) return `give-${weakness}`;

  const failing = state.party.filter(({ hp, maxHp, dead }) => !dead && hp < 0.25 * maxHp);
  const spent = heroesOf(state).every((hero) => usesLeft(state, hero) <= 0);
  return use(state, [
    failing.length > 1 && "pie",
    failing.length > 0 && "tonic",
    champion && spent && "tea",
    !fight.truce && fight.monsters.length > 2 && "firepot",
  ]);
}
