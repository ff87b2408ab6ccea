import { sumBy } from "../../../engine/numbers.ts";
import { pick, seededDice, shuffled } from "../../../engine/dice.ts";
import { openChoices } from "../interpreter/conditions.ts";
import { guesser, imagine, someLuck } from "./appraisal.ts";
import type { Room } from "../language/room.ts";
import { someParty } from "./rehearsal.ts";
import { living } from "../interpreter/scene.ts";
import type { Temper } from "../content/tempers.ts";

/** Someone who looks after themselves first, and their friends next. */
const ORDINARY: Temper = {
  ownHealth: 1,
  friendsHealth: 0.5,
  gold: 0.4,
  cowardice: -0.4,
  success: 0.5,
  whim: 1,
};
const LUCKS = 8;

/**
 * For each choice, how often it would be the best that one could pick, knowing what the others had
 * picked. It is a share of the times that it is offered, and a tie counts for each.
 */
export function bestShares(room: Room, runs: number, alive?: number): Map<string, number> {
  const dice = seededDice("dilemma");
  const tallies = new Map(room.choices.map(({ id }) => [id, { offered: 0, best: 0 }]));

  for (let run = 0; run < runs; run++) {
    const party = someParty(room, dice, alive);
    const self = pick(living(party), dice);
    const order = shuffled(party, dice);
    const alreadyPicked = order.slice(0, order.indexOf(self)).map(({ seat }) => seat);
    const situation = { room, party, self, alreadyPicked };
    const round = guesser(situation)(dice);
    const lucks = Array.from({ length: LUCKS }, () => someLuck(dice));

    const worths = openChoices(room, party, self).map(({ id }) => ({
      tally: tallies.get(id) ?? { offered: 0, best: 0 },
      worth: sumBy(lucks, (luck) => imagine(situation, round(id), ORDINARY, luck)),
    }));
    const most = Math.max(...worths.map(({ worth }) => worth));
    for (const { tally, worth } of worths) {
      tally.offered += 1;
      if (worth > most - 1e-9) tally.best += 1;
    }
  }
  return new Map([...tallies].map(([id, { offered, best }]) => [id, offered && best / offered]));
}
