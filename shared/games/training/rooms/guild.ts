import type { Table } from "../../../engine/table.ts";
import { CLASSES, CLASS_IDS, type ClassId } from "../content/classes.ts";
import { createHero } from "../rules/hero.ts";
import { recallLastAttempt } from "../rules/ledger.ts";
import type { Ledger, Option, Run, TrainingState } from "../rules/state.ts";
import { say } from "../rules/narration.ts";
import { enterCorridor } from "./corridor.ts";

export function welcome(name: string, ledger: Ledger | undefined, table: Table): void {
  table.tell({ type: "scene", text: "The Guild" });
  if (ledger) welcomeBack(name, ledger, table);
  else welcomeRecruit(name, table);
}

function welcomeBack(name: string, ledger: Ledger, table: Table): void {
  table.tell("The Guild Master is on his stool already. His ledger falls open at your page.");
  say(`${name}! That will be attempt number ${ledger.attempts + 1}.`, table);
  recallLastAttempt(ledger, table);
  say("The BLUE GEM is back in its place. What sort of adventurer are you today?", table);
}

function welcomeRecruit(name: string, table: Table): void {
  table.tell(
    "A red cap moves along behind the desk, climbs onto a stool, and turns out to be the Guild " +
      "Master: a short, cheerful halfling with a big nose and a beard that arrives a moment later.",
  );
  say(
    table.vary([
      `Welcome, recruits! Well, recruit. ${name}, is it? I shall write that in pencil.`,
      `Welcome, recruits! Only ${name} today? The others must have read the leaflet.`,
      `Welcome, recruits! Oh, just the one. You must be ${name}. What a lot of limbs you have at present.`,
    ]),
    table,
  );
  say(
    "The exam is three rooms long. Do not let that comfort you: even a small dungeon can kill. " +
      "Go in, find the BLUE GEM, and bring it back to me. Now, what sort of adventurer are you?",
    table,
  );
}

export function classOptions(state: TrainingState): Option[] {
  return CLASS_IDS.map((id, index) => {
    const { name, hp, armour, weapon, challenge } = CLASSES[id];
    const reward = challenge.points > 0 ? `, and worth ${challenge.points} extra points` : "";
    return {
      id,
      key: String(index + 1),
      label: name,
      detail: `${challenge.name}${reward}. ${hp} HP, Armour ${armour}, ${weapon}`,
      perform: (table) => enrol(state, id, table),
    };
  });
}

/**
 * @idea State: All that the game will remember about you starts here, as plain values. Every later
 * rule only reads these and changes them.
 */
function enrol(state: TrainingState, id: ClassId, table: Table): void {
  table.cite(enrol);
  const run: Run = {
    hero: createHero(id),
    room: "guild",
    scene: { at: "corridor" },
    torchLit: false,
    listened: false,
    metEnemy: false,
    knowsWeakness: false,
    hasGem: false,
    enemiesDefeated: 0,
    trapsTriggered: 0,
    merits: [],
    route: [],
  };

  say(CLASSES[id].welcome, table);
  state.run = run;
  table.tell(`You sign for one ${run.hero.weapon}.`);
  enterCorridor(run, table);
}
