import type { Table } from "../../../engine/table.ts";
import { check } from "../../../rules/d20.ts";
import {
  attackOption,
  createFoe,
  foeStrikes,
  secondWayOption,
  startFight,
} from "../rules/fight.ts";
import { isBlue } from "../rules/hero.ts";
import { LUNGE_DIFFICULTY, POINTS, WEAKNESS } from "../content/numbers.ts";
import type { EndingId } from "../content/endings.ts";
import { earn } from "../rules/ledger.ts";
import type { Foe, Option, Run } from "../rules/state.ts";
import { enterChasm } from "./chasm.ts";

export function guardianFightOptions(run: Run, foe: Foe): Option[] {
  return [guardianAttack(run, foe), lunge(run, foe)];
}

export function guardianAttack(run: Run, foe: Foe): Option {
  return attackOption(run, foe, (table) => takeGem(run, "Defeated the Mechanoid", "scrap", table));
}

function lunge(run: Run, foe: Foe): Option {
  return secondWayOption(run, foe, {
    id: "lunge",
    label: "Lunge for the gem",
    detail: "Easier with each dent in the guardian. If you fail, it strikes",
    attempt: check(run.hero, { ability: "dexterity", difficulty: LUNGE_DIFFICULTY + foe.hp }),
    blunders: [
      "You come up with a fistful of very old pennies.",
      "You dive between its legs. It closes them.",
      "Your fingers brush the gem. “PLEASE DO NOT TOUCH THE EXHIBITS.”",
    ],
    worked(table) {
      table.tell("You duck the mallet and keep going. “WE HAD NOT FINISHED,” it calls, hurt.");
      takeGem(run, "Walked out on the Mechanoid", "lunge", table);
    },
  });
}

export function guardian(run: Run): Foe {
  const foe = createFoe("mechanoid");
  return run.knowsWeakness ? { ...foe, armour: WEAKNESS.armour } : foe;
}

export function learnWeakness(run: Run, table: Table): void {
  run.knowsWeakness = true;
  table.tell(
    `The guardian has a loose plate (Armour ${WEAKNESS.armour}), a blind spot on its left ` +
      `(sneaking needs only ${WEAKNESS.sneakDifficulty}), and a switch on its back marked DO NOT.`,
  );
}

export function raiseAlarm(run: Run, blunder: string, table: Table): void {
  const foe = guardian(run);
  run.route.push("Got the guardian's full attention.");
  table.tell(blunder);
  startFight(run, foe, "Its head turns all the way round. “VISITOR,” it says, and strikes.", table);
  foeStrikes(run, foe, table);
}

export function takeGem(run: Run, how: string, ending: EndingId, table: Table): void {
  run.hasGem = true;
  earn(run, ending);
  run.merits.push({ label: how, points: POINTS.guardian });
  run.route.push(`${how}.`);

  const remark = isBlue(run.hero) ? "It is hard to tell where you end." : "It is cold, and hums.";
  table.tell(`You have the BLUE GEM! ${remark} A wall grinds open.`);
  enterChasm(run, table);
}
