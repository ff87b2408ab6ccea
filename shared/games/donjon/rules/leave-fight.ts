import { kindOf } from "../content/kinds.ts";
import type { Run } from "../model/run.ts";
import type { Fight, Monster } from "../model/state.ts";

export type Exit = "slain" | "fled" | "stood aside" | "joined";

const WORTH = { common: 1, veteran: 1.6, champion: 4 };

/** Takes a monster out of the fight. Talking it round teaches as much as killing it. */
export function dismiss({ state, dice }: Run, fight: Fight, monster: Monster, how: Exit): void {
  const { record } = fight;
  const { floor, tally } = state;
  const worth = WORTH[monster.rank];
  fight.monsters = fight.monsters.filter((other) => other !== monster);

  if (monster.id === floor.champion?.id) {
    if (how === "fled") return void (floor.champion = monster);
    Object.assign(floor, { champion: undefined, championPassed: true });
    tally.champions += 1;
    record.champion = true;
  }

  const lesson = kindOf(monster).experience * (0.6 + 0.4 * monster.level) * worth;
  record.experience += Math.round(how === "fled" ? lesson / 2 : lesson);
  if (how === "slain") {
    record.slain.push(monster.kind);
    record.loot += Math.round((monster.level + dice.roll(6)) * worth * (monster.shiny ? 5 : 1));
    tally.slain += 1;
  } else if (how !== "fled") {
    record.spared += 1;
    tally[how === "joined" ? "recruited" : "spared"] += 1;
  }
}
