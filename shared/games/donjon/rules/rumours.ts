import { CHAMPIONS } from "../content/champions/index.ts";
import { nextChampion } from "../model/champions.ts";
import { note } from "../model/legacy.ts";
import type { Run } from "../model/run.ts";

/** The next champion's weakness goes into the players' lore. Any pedlar from here on has the thing for sale. */
export function revealWeakness(run: Run): void {
  const who = nextChampion(run.state);
  note(run.state.lore.weaknesses, who);
  run.tell(CHAMPIONS[who].weakness.rumour, "reveal");
}
