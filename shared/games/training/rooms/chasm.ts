import type { Table } from "../../../engine/table.ts";
import { check, succeeds, type Attempt } from "../../../rules/d20.ts";
import { returnToGuild } from "../rules/ending.ts";
import { wound } from "../rules/hero.ts";
import { CHASM, FLAP } from "../content/numbers.ts";
import { earn } from "../rules/ledger.ts";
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
  const leaps = LEAPS.map((leap): Option => {
    const attempt = check(run.hero, { ability: leap.ability, difficulty: CHASM.difficulty });
    return {
      id: leap.id,
      key: leap.key,
      label: leap.label,
      attempt,
      perform: (table) => crossChasm(run, leap, attempt, table),
    };
  });
  const flap: Option = {
    id: "flap",
    key: "4",
    label: "Hold the bat's feet and step off",
    detail: "If you fail, you fall all the way",
    attempt: check(run.hero, FLAP),
    perform: (table) => flyAcross(run, table),
  };
  return [...leaps, ...golemCall(run), ...(run.batFriend ? [flap] : [])];
}

export function golemCall(run: Run): Option[] {
  if (!run.golemFriend) return [];
  const perform = (table: Table) => callGolem(run, table);
  return [{ id: "call", key: "3", label: "Whistle for the golem", detail: "No roll", perform }];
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
 * @idea State: There is no roll here. You made it in the corridor, and one true-or-false value has
 * carried the result all this way.
 */
function callGolem(run: Run, table: Table): void {
  table.cite(callGolem);
  earn(run, "golem");
  run.route.push("Was thrown home by a golem.");
  table.tell("You whistle. Clomp, clomp, clomp. The golem has brought a box to stand on.");
  table.tell("It takes you by the belt, and shows you what someone of its height can do. You fly.");
  returnToGuild(run, table);
}

/**
 * @idea Probability: The button showed the odds, and they were poor. The die does not know how
 * good a story it would make.
 */
function flyAcross(run: Run, table: Table): void {
  table.cite(flyAcross);
  if (!succeeds(check(run.hero, FLAP), table)) {
    table.tell("You tell the bat that you believe in it. It does very well, once it has let go.");
    return wound(run.hero, run.hero.hp, table);
  }
  earn(run, "airmail");
  run.route.push("Flew the chasm, by bat.");
  table.tell("You tell the bat that you believe in it. Nobody is more surprised than physics.");
  returnToGuild(run, table);
}
