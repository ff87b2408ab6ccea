import { THING_IDS, thingOf, type ThingId } from "../content/things.ts";
import { actorIn, addressedIn, fightOf, hearersOf } from "../model/queries.ts";
import type { DonjonState, Monster } from "../model/state.ts";
import { giveToCompanion, useThing, whyNotUse, wouldTake } from "../places/things.ts";
import { carried, detailOf } from "../rules/pack.ts";
import { giveThing } from "../talk/payments.ts";
import type { Extra } from "./extra.ts";

/** Using and giving each thing. A thing has the same keys in every run, so a key sent twice cannot reach another. */
export function extrasFromPack(state: DonjonState, things = carried(state)): Extra[] {
  return things.flatMap((id): Extra[] => {
    const { name } = thingOf(id);
    const number = THING_IDS.indexOf(id) + 1;
    const detail = detailOf(state, id);
    const taker = takerOf(state, id);
    return [
      {
        id: `use-${id}`,
        key: `i${number}`,
        label: `Use ${name}`,
        detail,
        barred: whyNotUse(state, id),
        play: (run) => useThing(run, id),
      },
      {
        id: `give-${id}`,
        key: `p${number}`,
        label: `Give ${name} to ${taker?.name}`,
        detail,
        barred: state.pack[id]
          ? taker
            ? undefined
            : "Nobody here wants that."
          : `The party has no ${name}.`,
        play(run) {
          const fight = fightOf(state);
          const hero = fight && actorIn(state, fight);
          if (taker && fight && hero) giveThing({ run, fight, hero, target: taker }, id);
          else if (taker) giveToCompanion(run, taker, id);
        },
      },
    ];
  });
}

/** In a fight it is the monster that is addressed, and otherwise the least loyal companion who wants it. */
function takerOf(state: DonjonState, id: ThingId): Monster | undefined {
  const fight = fightOf(state);
  const takers = fight
    ? [addressedIn(fight)]
    : hearersOf(state).sort((one, other) => one.loyalty - other.loyalty);
  return takers.find((monster) => monster && wouldTake(monster, id));
}
