import type { Table } from "../../../engine/table.ts";
import { check, succeeds, type Attempt } from "../../../rules/d20.ts";
import { isBlue } from "../rules/hero.ts";
import {
  EXAMINE_DIFFICULTY,
  LOOSE,
  SNEAK,
  SPRINT,
  SWITCH,
  WADE,
  WEAKNESS,
} from "../content/numbers.ts";
import type { Fountain, Hero, Option, Run } from "../rules/state.ts";
import { enter } from "../rules/narration.ts";
import { guardian, guardianAttack, learnWeakness, raiseAlarm, takeGem } from "./guardian.ts";

export function enterFountainRoom(run: Run, table: Table): void {
  const scene: Fountain = { at: "fountain", examined: false };
  enter(run, { title: "The Fountain", room: "fountain", scene }, table);
  table.tell(
    "Blue light ripples on the ceiling. The gem lies in a fountain, among some very old pennies. " +
      "Round it marches a brass mechanoid with a mallet, ticking like a patient clock.",
  );
  if (isBlue(run.hero)) table.tell("“SECOND GEM DETECTED,” it mutters. “NO. TOO LUMPY.”");
}

export function fountainOptions(run: Run, fountain: Fountain): Option[] {
  const { hero } = run;
  const options: Option[] = [
    guardianAttack(run, guardian(run)),
    {
      id: "sneak",
      key: "2",
      label: "Sneak toward the gem",
      attempt: sneaking(run),
      perform: (table) => sneak(run, table),
    },
    {
      id: "sprint",
      key: "3",
      label: "Grab it and run",
      detail: "A highly questionable plan",
      attempt: check(hero, SPRINT),
      perform: (table) => sprint(run, table),
    },
  ];

  if (run.knowsWeakness) {
    options.push({
      id: "switch",
      key: "4",
      label: "Work the switch on its back",
      attempt: check(hero, SWITCH),
      perform: (table) => workSwitch(run, table),
    });
  } else if (!fountain.examined) {
    options.push({
      id: "examine",
      key: "4",
      label: "Examine the Mechanoid",
      detail: "From a safe distance. One try",
      attempt: examining(hero),
      perform: (table) => examine(run, fountain, table),
    });
  }

  if (isBlue(hero)) {
    options.push({
      id: "wade",
      key: "5",
      label: "Hide in the fountain",
      detail: "You are the same colour. Just hold your breath",
      attempt: check(hero, WADE),
      perform: (table) => wade(run, table),
    });
  }
  if (run.batFriend) {
    options.push({
      id: "loose",
      key: "6",
      label: "Send the bat for the gem",
      detail: "One try, and you stay out of sight",
      attempt: check(hero, LOOSE),
      perform: (table) => looseBat(run, table),
    });
  }
  return options;
}

function sneaking(run: Run): Attempt {
  const difficulty = run.knowsWeakness ? WEAKNESS.sneakDifficulty : SNEAK.difficulty;
  return check(run.hero, { ...SNEAK, difficulty });
}

function examining(hero: Hero): Attempt {
  const { intelligence, wisdom } = hero.abilities;
  const ability = intelligence >= wisdom ? "intelligence" : "wisdom";
  return check(hero, { ability, difficulty: EXAMINE_DIFFICULTY });
}

/**
 * @idea State: Knowledge is one true-or-false value. Once it is set, the armour, the sneaking and
 * the list of choices all come out differently.
 */
function examine(run: Run, fountain: Fountain, table: Table): void {
  table.cite(examine);
  fountain.examined = true;

  if (!succeeds(examining(run.hero), table)) {
    return table.tell("You watch it closely. It has a mallet. You keep coming back to the mallet.");
  }
  run.route.push("Studied the guardian.");
  table.tell("You watch it go round three times. It was built by the lowest bidder.");
  learnWeakness(run, table);
}

/**
 * @idea Probability: The odds on the button and the roll you made come from the same attempt. Count
 * the faces that reach the target, divide by twenty, and you have the percentage.
 */
function sneak(run: Run, table: Table): void {
  table.cite(sneak);
  if (!succeeds(sneaking(run), table)) {
    return raiseAlarm(
      run,
      "You are silent as a shadow, until the shadow treads on a penny whistle.",
      table,
    );
  }
  table.tell("You tiptoe along behind it, ticking softly. It suspects nothing.");
  takeGem(run, "Sneaked past the Mechanoid", "sneak", table);
}

/**
 * @idea A conditional: The rule never asks whether you are a Fighter. It asks for your Strength, and
 * a bad plan becomes a good one if the number is big enough.
 */
function sprint(run: Run, table: Table): void {
  table.cite(sprint);
  if (!succeeds(check(run.hero, SPRINT), table)) {
    return raiseAlarm(
      run,
      "You charge, roaring. Wet tiles. You arrive at its feet, lying down.",
      table,
    );
  }
  table.tell("You go straight through the fountain, roaring. It has no procedure for this.");
  takeGem(run, "Outran the Mechanoid", "sprint", table);
}

/**
 * @idea A function: Fighting, sneaking, sprinting and the switch all end by calling takeGem. That is
 * why a quiet way earns exactly as much as a loud one.
 */
function workSwitch(run: Run, table: Table): void {
  table.cite(workSwitch);
  if (!succeeds(check(run.hero, SWITCH), table)) {
    return raiseAlarm(run, "The switch has three positions. You have found KEEN.", table);
  }
  table.tell("Up, left, and a quarter turn. “OH, THANK GOODNESS,” it says, and goes to sleep.");
  takeGem(run, "Switched off the Mechanoid", "switch", table);
}

/**
 * @idea State: This choice is offered only if you drank the potion, a room ago. One item in a list
 * is all that it takes for the past to matter.
 */
function wade(run: Run, table: Table): void {
  table.cite(wade);
  if (!succeeds(check(run.hero, WADE), table)) {
    return raiseAlarm(run, "You are perfectly invisible. The bubbles are not.", table);
  }
  table.tell("You lie down in the water and vanish. “WHAT A LUMPY FOUNTAIN,” it says, fondly.");
  takeGem(run, "Impersonated a fountain", "blue", table);
}

/**
 * @idea State: The bat is one true-or-false value. It is set to false before the roll, so whatever
 * happens, the bat cannot be sent twice or be there at the chasm.
 */
function looseBat(run: Run, table: Table): void {
  table.cite(looseBat);
  run.batFriend = false;
  if (!succeeds(check(run.hero, LOOSE), table)) {
    return table.tell("You explain the plan. The bat brings you a penny, bows, and retires.");
  }
  table.tell("You draw a diagram, upside down. The bat drops the gem in your hand, and retires.");
  takeGem(run, "Delegated to a bat", "decoy", table);
}
