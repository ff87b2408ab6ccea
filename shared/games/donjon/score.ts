import { sumBy } from "../../engine/numbers.ts";
import { listed } from "../../text/english.ts";
import { CHAMPIONS } from "./content/champions/index.ts";
import { ENDINGS } from "./content/endings.ts";
import { KNACKS } from "./content/knacks.ts";
import { homecomerOf } from "./legacy.ts";
import type { DonjonResult } from "./protocol/session.ts";
import { companionsOf } from "./model/queries.ts";
import type { DonjonState } from "./model/state.ts";

const DEEDS = { fought: "beat", recruited: "recruited", talked: "talked your way past" };
const DEEP = 8;
const RANKS = [
  [15, "Legend of the Deep"],
  [11, "Terror of the Stairs"],
  [DEEP, "Deep Delver"],
  [6, "Stair Creeper"],
  [4, "Torchbearer"],
  [2, "Cellar Rat"],
] as const;

/** A run is won by climbing home, and scored by how far it got and what it brought back. */
export function resultOf(
  state: DonjonState,
  { cause, home }: { cause: string; home?: true },
): DonjonResult {
  const { ending } = state;
  const veteran = homecomerOf(state)?.name;
  const { floor, tally, gold } = state;
  const { fights, slain, spared, recruited, champions, vowsKept } = tally;
  const scoreLines = [
    { label: `Reached B${floor.depth}F`, points: 100 * floor.depth },
    { label: `Champions passed: ${champions}`, points: 150 * champions },
    { label: `Monsters slain: ${slain}`, points: 5 * slain },
    { label: `Talked aside: ${spared}`, points: 5 * spared },
    { label: `Recruited: ${recruited}`, points: 15 * recruited },
    { label: `Vows kept: ${vowsKept}`, points: 5 * vowsKept },
    {
      label: `Gold${home ? " brought home" : ""}: ${gold}`,
      points: Math.floor(gold / (home ? 2 : 10)),
    },
    { label: "Climbed home", points: home ? 120 * floor.depth : 0 },
    { label: "Saw the ending", points: ending ? 500 : 0 },
  ].filter(({ points }) => points > 0);

  return {
    won: home ?? false,
    score: sumBy(scoreLines, ({ points }) => points),
    scoreLines,
    rank: home
      ? ending
        ? "Keeper of the Last Word"
        : "Home in One Piece"
      : rankOf(floor.depth, champions),
    depth: floor.depth,
    cause,
    fights,
    recruited,
    champions,
    companions: companionsOf(state).map(({ name }) => name),
    tale: taleOf(state),
    ...(ending && { ending: ENDINGS[ending].title }),
    ...(veteran && { veteran }),
  };
}

/** The run in a few sentences, to tell a friend. */
function taleOf({ passed, boons, tally, ending }: DonjonState): string[] {
  const knacks = boons.knacks.map((id) => KNACKS[id].name);
  return [
    `You slew ${tally.slain}, talked ${tally.spared} aside, and took ${tally.recruited} along.`,
    ...passed.map(
      ({ who, way }) => `You ${DEEDS[way]} ${CHAMPIONS[who].name}, ${CHAMPIONS[who].title}.`,
    ),
    ...(knacks.length > 0 ? [`You lived by ${listed(knacks)}.`] : []),
    ...(ending ? [`The Donjon wrote your ending, and called it ‘${ENDINGS[ending].title}’.`] : []),
  ];
}

function rankOf(depth: number, champions: number): string {
  if (champions > 0 && depth < DEEP) return "Champion's Bane";
  return RANKS.find(([least]) => depth >= least)?.[1] ?? "Doormat";
}
