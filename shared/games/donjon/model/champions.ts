import { shuffled, type Dice } from "../../../engine/dice.ts";
import type { ChampionMove } from "../content/champions/champion.ts";
import {
  CHAMPION_IDS,
  championOf,
  CHAMPIONS,
  type ChampionId,
} from "../content/champions/index.ts";
import { CHAMPION, CHAMPION_EVERY, LAST_CHAMPION } from "../content/numbers.ts";
import type { ThingId } from "../content/things.ts";
import type { DonjonState, Monster } from "./state.ts";

const FLAILS: ChampionMove = {
  name: "Lashes out",
  tells: "lashes out, with none of the old style",
  at: "some",
  force: CHAMPION.exposed.force,
};

/** The order of a run's champions. The last before the ending is one who can guard it. Those not yet `met` come first. */
export function dealChampions(dice: Dice, met: string[] = []): ChampionId[] {
  const guards = (id: ChampionId) => "guardsEnding" in CHAMPIONS[id];
  const all = shuffled(CHAMPION_IDS, dice).sort(
    (one, other) => Number(met.includes(one)) - Number(met.includes(other)),
  );
  const [lesser, greater] = [all.filter((id) => !guards(id)), all.filter(guards)];
  return [...lesser.splice(0, LAST_CHAMPION - 1), ...greater, ...lesser];
}

/** Who holds this floor's hall, or else the next hall down. */
export function championAt({ champions }: DonjonState, depth: number): ChampionId {
  return champions[(Math.ceil(depth / CHAMPION_EVERY) - 1) % champions.length] ?? "marge";
}

/** The first that the party has yet to pass, or to leave behind. */
export function nextChampion(state: DonjonState): ChampionId {
  const { depth, championPassed, champion } = state.floor;
  return champion?.who ?? championAt(state, depth + (championPassed ? 1 : 0));
}

/** The next champion's weakness, if the party knows it. */
export function knownWeakness(state: DonjonState): ThingId | undefined {
  const who = nextChampion(state);
  return state.lore.weaknesses.includes(who) ? CHAMPIONS[who].weakness.thing : undefined;
}

export function nextMoveOf(monster: Monster): ChampionMove | undefined {
  const moves = championOf(monster)?.moves;
  return moves && (monster.exposed ? FLAILS : moves[(monster.moves ?? 0) % moves.length]);
}

export const stageOf = ({ talk }: Monster): number => talk.stage ?? 0;

export const hasHeardEnough = ({ talk }: Monster): boolean =>
  (talk.failures ?? 0) >= CHAMPION.patience;
