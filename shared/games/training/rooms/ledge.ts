import type { Table } from "../../../engine/table.ts";
import { check, succeeds } from "../../../rules/d20.ts";
import { returnToGuild } from "../rules/ending.ts";
import { wound } from "../rules/hero.ts";
import { CLIMB, TOSS } from "../content/numbers.ts";
import { earn } from "../rules/ledger.ts";
import type { Option, Run } from "../rules/state.ts";
import { golemCall } from "./chasm.ts";

export function ledgeOptions(run: Run): Option[] {
  return [
    {
      id: "climb",
      key: "1",
      label: "Climb",
      detail: `Each slip costs ${CLIMB.damage} HP`,
      attempt: check(run.hero, CLIMB),
      perform: (table) => climb(run, table),
    },
    {
      id: "toss",
      key: "2",
      label: "Throw the gem up first",
      detail: "With both hands free you cannot slip. If you miss, the gem is lost",
      attempt: check(run.hero, TOSS),
      perform: (table) => tossGem(run, table),
    },
    ...golemCall(run),
  ];
}

/**
 * @idea A loop: There is no loop in these lines, but failing leaves you in the same scene, so they run
 * again. It must end: each time round you either get up or have less HP than before.
 */
function climb(run: Run, table: Table): void {
  table.cite(climb);
  if (succeeds(check(run.hero, CLIMB), table)) {
    run.route.push("Climbed the rest.");
    table.tell("With the gem in your teeth, you haul yourself over the edge like a wet seal.");
    return returnToGuild(run, table);
  }
  table.tell(
    table.vary([
      "You find a handhold. It comes with you.",
      "You grab a root. The root has other plans.",
      "Your boot slips. You listen for the pebble to land, and go on listening.",
      "You gain a foot, sneeze, and lose two.",
    ]),
  );
  wound(run.hero, CLIMB.damage, table);
}

/**
 * @idea A trade-off: Climbing may be tried again for as long as your HP lasts. This is one roll with
 * better odds. With plenty of HP the climb is safer, and with 1 HP the throw is.
 */
function tossGem(run: Run, table: Table): void {
  table.cite(tossGem);
  if (succeeds(check(run.hero, TOSS), table)) {
    earn(run, "delivery");
    run.route.push("Sent the gem on ahead.");
    table.tell("The gem sails out into the daylight. Someone says “Ow.” You climb up after it.");
  } else {
    run.hasGem = false;
    earn(run, "dropped");
    run.route.push("Returned the gem to the dungeon.");
    table.tell("The gem goes up beautifully. It comes down the same way, and then keeps going.");
    table.tell("Climbing is much easier without it.");
  }
  returnToGuild(run, table);
}
