import type { Table } from "../../../engine/table.ts";
import { check, succeeds, type Attempt } from "../../../rules/d20.ts";
import { attackOption, createFoe, foeStrikes, startFight } from "../rules/fight.ts";
import { isBlue } from "../rules/hero.ts";
import { EXAMINE_DIFFICULTY, POINTS, SNEAK, SPRINT, SWITCH, WEAKNESS } from "../content/numbers.ts";
import type { Foe, Fountain, Hero, Option, Run } from "../rules/state.ts";
import { enter } from "../rules/narration.ts";
import { enterChasm } from "./chasm.ts";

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
  return options;
}

export function guardianAttack(run: Run, foe: Foe): Option {
  return attackOption(run, foe, (table) => takeGem(run, "Defeated the Mechanoid", table));
}

export function learnWeakness(run: Run, table: Table): void {
  run.knowsWeakness = true;
  table.tell(
    `The guardian has a loose plate (Armour ${WEAKNESS.armour}), a blind spot on its left ` +
      `(sneaking needs only ${WEAKNESS.sneakDifficulty}), and a switch on its back marked DO NOT.`,
  );
}

function guardian(run: Run): Foe {
  const foe = createFoe("mechanoid");
  return run.knowsWeakness ? { ...foe, armour: WEAKNESS.armour } : foe;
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
  takeGem(run, "Sneaked past the Mechanoid", table);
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
  takeGem(run, "Outran the Mechanoid", table);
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
  takeGem(run, "Switched off the Mechanoid", table);
}

function raiseAlarm(run: Run, blunder: string, table: Table): void {
  const foe = guardian(run);
  run.route.push("Got the guardian's full attention.");
  table.tell(blunder);
  startFight(run, foe, "Its head turns all the way round. “VISITOR,” it says, and strikes.", table);
  foeStrikes(run, foe, table);
}

function takeGem(run: Run, how: string, table: Table): void {
  run.hasGem = true;
  run.merits.push({ label: how, points: POINTS.guardian });
  run.route.push(`${how}.`);

  const remark = isBlue(run.hero) ? "It is hard to tell where you end." : "It is cold, and hums.";
  table.tell(`You have the BLUE GEM! ${remark} A wall grinds open.`);
  enterChasm(run, table);
}
