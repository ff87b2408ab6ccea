import type { DonjonResult } from "./protocol/session.ts";
import { companionsOf, type DonjonState } from "./model/state.ts";

const DEEP = 8;
const RANKS = [
  [15, "Legend of the Deep"],
  [11, "Terror of the Stairs"],
  [DEEP, "Deep Delver"],
  [6, "Stair Creeper"],
  [4, "Torchbearer"],
  [2, "Cellar Rat"],
] as const;

/** The floors are endless, so no run is won. It is scored by how far it got. */
export function resultOf(state: DonjonState, cause: string): DonjonResult {
  const { floor, tally, gold } = state;
  const { fights, slain, spared, recruited, champions, vowsKept } = tally;
  const scoreLines = [
    { label: `Reached B${floor.depth}F`, points: 100 * floor.depth },
    { label: `Champions passed: ${champions}`, points: 150 * champions },
    { label: `Monsters slain: ${slain}`, points: 5 * slain },
    { label: `Talked aside: ${spared}`, points: 5 * spared },
    { label: `Recruited: ${recruited}`, points: 15 * recruited },
    { label: `Vows kept: ${vowsKept}`, points: 5 * vowsKept },
    { label: `Gold: ${gold}`, points: Math.floor(gold / 10) },
  ].filter(({ points }) => points > 0);

  return {
    won: false,
    score: scoreLines.reduce((sum, { points }) => sum + points, 0),
    scoreLines,
    rank: rankOf(floor.depth, champions),
    depth: floor.depth,
    cause,
    fights,
    recruited,
    champions,
    companions: companionsOf(state).map(({ name }) => name),
  };
}

function rankOf(depth: number, champions: number): string {
  if (champions > 0 && depth < DEEP) return "Champion's Bane";
  return RANKS.find(([least]) => depth >= least)?.[1] ?? "Doormat";
}
