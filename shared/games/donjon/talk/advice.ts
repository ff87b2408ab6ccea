import { NEEDS } from "../content/topics.ts";
import { isAngry } from "../model/moods.ts";
import { isUnmet, noteOn } from "../model/persona.ts";
import type { Monster } from "../model/state.ts";
import { nextStepWith } from "./champion.ts";

/** What the party might try next with a monster that will not let it by. */
export function adviceOn(monster: Monster): string {
  if (monster.rank === "champion" && !isAngry(monster)) return nextStepWith(monster);
  const unmet = NEEDS.find((need) => isUnmet(monster, need));
  if (unmet) return `Speak to what it has told you: ${noteOn(monster, unmet)}.`;
  if (!monster.known.includes("grievance")) return "You could ask what its trouble is.";
  if (!monster.known.includes("want")) return "You could ask what it wants.";
  return isAngry(monster) ? "An apology might help." : "A few words to its taste should do it.";
}
