import type { Table } from "../../../engine/table.ts";
import { isDown, wound } from "../rules/hero.ts";
import { LOCK, POINTS } from "../content/numbers.ts";
import type { Lock, Option, Run } from "../rules/state.ts";
import { enter } from "../rules/narration.ts";
import { enterChestRoom } from "./chest.ts";

const EVERY_CODE = ["000", "001", "010", "011", "100", "101", "110", "111"];

/**
 * @idea State: The door depends on something that happened earlier. The run remembers whether you
 * met a creature, and a creature had to come from somewhere.
 */
export function reachDoor(run: Run, table: Table): void {
  table.cite(reachDoor);
  if (run.metEnemy) {
    table.tell("The far door stands open. Your new acquaintance came through it, and left it so.");
    return enterChestRoom(run, table);
  }

  enter(run, { title: "The Door", room: "corridor", scene: { at: "lock", wrongCodes: [] } }, table);
  table.tell(
    "The corridor ends in a locked door with three levers, marked 4, 2 and 1. Each can be up (1) " +
      "or down (0). Above them is a brass hand with its fingers spread, and a plaque:",
  );
  table.tell("COUNT MY FINGERS, THUMB AND ALL. RAISE THAT MUCH. LET THE OTHER FALL.");
}

export function lockOptions(run: Run, lock: Lock): Option[] {
  const triesLeft = LOCK.tries - lock.wrongCodes.length;
  return [
    {
      id: "code",
      key: "1",
      label: "Set the levers",
      detail: `Three bits, such as 010. ${triesLeft === 1 ? "Last try" : `${triesLeft} tries left`}`,
      input: {
        kind: "text",
        suggestions: EVERY_CODE.filter((code) => !lock.wrongCodes.includes(code)),
      },
      refuse(text) {
        if (EVERY_CODE.includes(bitsOf(text))) return undefined;
        return "The levers do not move. The lock wants three bits, each a 0 or a 1, such as 010.";
      },
      perform: (table, text) => tryCode(run, lock, bitsOf(text), table),
    },
  ];
}

/** People write "1 0 1", "1-0-1" and "up, down, up" too. */
function bitsOf(text: string): string {
  const digits = text
    .normalize("NFKC")
    .replace(/\bup\b/gi, "1")
    .replace(/\bdown\b/gi, "0");
  return digits.replace(/[\s\p{Pd},./]/gu, "");
}

/**
 * @idea A loop: The lock counts your wrong codes, and lets you round again until the count reaches
 * its limit. Every loop needs a way out; this one's is pity.
 */
function tryCode(run: Run, lock: Lock, code: string, table: Table): void {
  if (code === LOCK.code) return unlock(run, table);

  // Cited only when it is over: the rule's constants would give the answer away.
  lock.wrongCodes.push(code);
  const triesLeft = LOCK.tries - lock.wrongCodes.length;
  table.tell(`The lock adds up your levers, gets ${parseInt(code, 2)}, and buzzes.`);
  if (triesLeft > 0) return table.tell("The brass hand waggles all of its fingers at you, slowly.");

  table.cite(tryCode);
  run.route.push("Was pitied by a lock.");
  table.tell("The brass hand reaches down and shocks you on the nose.");
  wound(run.hero, LOCK.shock, table);
  if (isDown(run.hero)) return;

  table.tell(
    `Then it sighs, sets the levers to ${LOCK.code} itself, and opens the door out of pity.`,
  );
  enterChestRoom(run, table);
}

/**
 * @idea Binary: Each lever is a bit, worth twice its neighbour: 4, 2, 1. Three bits can count from 0
 * to 7, and 101 is 4 + 0 + 1.
 */
function unlock(run: Run, table: Table): void {
  table.cite(unlock);
  run.merits.push({ label: "Solved the lock", points: POINTS.lock });
  run.route.push("Counted to five in binary.");
  table.tell(
    `${LOCK.code}: four and one make five. The hand gives a thumbs-up, and the door opens.`,
  );
  enterChestRoom(run, table);
}
