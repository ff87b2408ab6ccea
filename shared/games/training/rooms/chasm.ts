import type { Table } from "../../../engine/table.ts";
import { check, succeeds, type Attempt } from "../../../rules/d20.ts";
import { returnToGuild } from "../rules/ending.ts";
import { wound } from "../rules/hero.ts";
import { CHASM, CLIMB } from "../content/numbers.ts";
import type { Option, Run } from "../rules/state.ts";
import { enter } from "../rules/narration.ts";

interface Leap {
  id: string;
  key: string;
  label: string;
  ability: "strength" | "dexterity";
  landing: string;
  summary: string;
}

const LEAPS: Leap[] = [
  {
    id: "jump",
    key: "1",
    label: "Take a running jump",
    ability: "strength",
    landing: "You run out of floor and keep going, legs and all. You land like a sack of heroes.",
    summary: "Jumped the chasm.",
  },
  {
    id: "vault",
    key: "2",
    label: "Vault it with the handrail",
    ability: "dexterity",
    landing: "Plant, swing, soar. It is the most graceful moment of your life, and nobody sees it.",
    summary: "Vaulted the chasm.",
  },
];

export function enterChasm(run: Run, table: Table): void {
  enter(run, { title: "The Chasm", room: "chasm", scene: { at: "chasm" } }, table);
  table.tell(
    "Daylight! The exit is just ahead, on the far side of a chasm. All that is left of the bridge " +
      "is one loose handrail and a sign: BRIDGE.",
  );
}

export function chasmOptions(run: Run): Option[] {
  return LEAPS.map((leap) => {
    const attempt = check(run.hero, { ability: leap.ability, difficulty: CHASM.difficulty });
    return {
      id: leap.id,
      key: leap.key,
      label: leap.label,
      attempt,
      perform: (table) => crossChasm(run, leap, attempt, table),
    };
  });
}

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
  ];
}

/**
 * @idea A limit: Math.min picks the smaller of two numbers. The fall takes its usual damage or all
 * but one of your HP, whichever is less, so it can never kill.
 */
function crossChasm(run: Run, leap: Leap, attempt: Attempt, table: Table): void {
  table.cite(crossChasm);
  if (succeeds(attempt, table)) {
    run.route.push(leap.summary);
    table.tell(leap.landing);
    return returnToGuild(run, table);
  }

  run.scene = { at: "ledge" };
  run.route.push("Crossed most of the chasm.");
  table.tell("You clear nearly all of it. You catch the ledge, chin first.");

  const damage = Math.min(CHASM.damage, run.hero.hp - 1);
  if (damage > 0) wound(run.hero, damage, table);
}

/**
 * @idea A loop: Failing leaves you in the same scene, so you try again. It must end: each time round
 * you either get up or have less HP than before.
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
