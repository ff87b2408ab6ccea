import { oneIn } from "../../../engine/dice.ts";
import type { Table } from "../../../engine/table.ts";
import { check, succeeds } from "../../../rules/d20.ts";
import { createFoe, foeStrikes, startFight } from "../rules/fight.ts";
import { isDown, wound } from "../rules/hero.ts";
import { DART, ENCOUNTER_CHANCE } from "../content/numbers.ts";
import type { Option, Run } from "../rules/state.ts";
import { enter } from "../rules/narration.ts";
import { reachDoor } from "./door.ts";

export function enterCorridor(run: Run, table: Table): void {
  enter(run, { title: "The Dark Corridor", room: "corridor", scene: { at: "corridor" } }, table);
  table.tell(
    "An old door groans shut behind you. The air is stale and dusty, as if it has been breathed " +
      "before by someone nervous. Ahead lies a great deal of dark. A torch hangs on the wall.",
  );
}

export function corridorOptions(run: Run): Option[] {
  const options: Option[] = [
    { id: "walk", key: "1", label: "Walk on", perform: (table) => walk(run, table) },
  ];
  if (!run.torchLit) {
    options.push({
      id: "torch",
      key: "2",
      label: "Light the torch",
      detail: `+${DART.torchBonus} against traps underfoot, but light wakes things`,
      perform: (table) => lightTorch(run, table),
    });
  }
  if (!run.listened) {
    options.push({
      id: "listen",
      key: "3",
      label: "Stand still and listen",
      perform: (table) => listen(run, table),
    });
  }
  return options;
}

/**
 * @idea Probability: The game rolls a hidden three-sided die, and only a 1 finds the pressure
 * plate. Two walks in three are just walks.
 */
function walk(run: Run, table: Table): void {
  table.cite(walk);
  if (oneIn(ENCOUNTER_CHANCE, table.dice)) {
    springDartTrap(run, table);
  } else {
    run.route.push("Walked the corridor without incident.");
    table.tell(
      table.vary([
        "You walk the whole corridor braced for disaster. It is a good corridor. Very level.",
        "You step on every flagstone as if it might go click. None of them can be bothered.",
        "Forty paces. The worst thing in them is a cobweb, and you come off best.",
      ]),
    );
  }
  if (!isDown(run.hero)) reachDoor(run, table);
}

/**
 * @idea A constant: The dart's numbers are written once, under the name DART. Change the damage
 * there, and the rule and the story both follow.
 */
function springDartTrap(run: Run, table: Table): void {
  table.cite(springDartTrap);
  run.trapsTriggered += 1;
  table.tell("A flagstone sinks under your boot. Click.");

  const bonus = run.torchLit ? DART.torchBonus : 0;
  if (run.torchLit) table.tell(`Your torch picks out a small hole in the wall: +${bonus}.`);

  if (succeeds(check(run.hero, DART, bonus), table)) {
    run.route.push("Dodged a dart.");
    return table.tell("A dart gives you a new parting. It rather suits you.");
  }
  run.route.push("Stopped a dart, personally.");
  table.tell("A dart arrives in your shoulder. It has a label: PLEASE RETURN TO WALL.");
  wound(run.hero, DART.damage, table);
}

/**
 * @idea State: Lighting the torch sets one value to true. The dart trap reads it later, and the list
 * of choices reads it so as not to offer the torch twice.
 */
function lightTorch(run: Run, table: Table): void {
  table.cite(lightTorch);
  run.torchLit = true;
  table.tell("The torch catches, and the dark backs off a few feet.");

  if (!oneIn(ENCOUNTER_CHANCE, table.dice)) {
    return table.tell(
      table.vary([
        "Someone has scratched on the wall: IT WAS NICER IN THE DARK.",
        "You can now see the dust. There is plenty for everyone.",
        "A sign reads MIND THE, and then there is a dent.",
      ]),
    );
  }
  const bat = createFoe("bat");
  run.metEnemy = true;
  startFight(run, bat, "Part of the ceiling wakes up and shrieks. A Startled Bat!", table);
  foeStrikes(run, bat, table);
}

/**
 * @idea A conditional: One "if" splits the story in two. A 1 on the hidden die brings the golem;
 * anything else returns early, and the lines below it never run.
 */
function listen(run: Run, table: Table): void {
  table.cite(listen);
  run.listened = true;

  if (!oneIn(ENCOUNTER_CHANCE, table.dice)) {
    return table.tell(
      table.vary([
        "A long, low growl rolls down the corridor. You should have had breakfast.",
        "Drip. Drip. Drip. Then a pause, as if it has lost count.",
        "Far behind you, the Guild Master is measuring something and whistling.",
      ]),
    );
  }
  run.metEnemy = true;
  run.scene = { at: "golem" };
  table.tell("Clomp. Clomp. Clomp. Something made of stone is coming. It must be enormous.");
  table.tell("It is a golem. It comes up to your belt, and it is cross about that.");
}
