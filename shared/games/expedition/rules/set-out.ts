import type { Dice } from "../../../engine/dice.ts";
import type { Table } from "../../../engine/table.ts";
import type { Setup } from "../../../protocol/session.ts";
import { dealAdventurer } from "../../../rules/adventurer.ts";
import { OWN_POINTS, START } from "../content/numbers.ts";
import { CAST } from "../content/tempers.ts";
import type { Career } from "../content/titles.ts";
import { blankRecord } from "../interpreter/scene.ts";
import { dealAmbitions, standingOf } from "./ambitions.ts";
import { drillsFor } from "./preparations.ts";
import { tellRumour } from "./rumour.ts";
import { Dungeon, type Delver, type ExpeditionState, type Library } from "./state.ts";
import { surveyOf } from "./survey.ts";

export function setOut(
  { seats, prepared }: Setup<Career>,
  library: Library,
  table: Table,
): ExpeditionState {
  const dungeon = Dungeon.parse(prepared);
  const survey = surveyOf({ dungeon, outcomes: [] }, library);
  const party = seats.map((seat, index) => enlist(seat, index, seats.length, table.dice));
  const state: ExpeditionState = {
    dungeon,
    phase: "preparing",
    party,
    drills: drillsFor(survey),
    ...{ picks: [], pledges: [], blames: [], chronicle: [], outcomes: [] },
  };
  if (dungeon.rooms.length > 1 && party.length > 1) dealAmbitions(party, party, table.dice);

  table.tell({ type: "scene", text: dungeon.title });
  tellRumour(survey, table);
  for (const { seat } of party) {
    const ambition = standingOf(state, seat);
    if (ambition)
      table.tell(
        {
          type: "hint",
          text: `Your secret ambition, worth ${OWN_POINTS.ambition} points: ${ambition.goal}`,
          seat,
        },
        [seat],
      );
  }
  table.tell({
    type: "question",
    text: "There is time for one preparation each. Picks are secret until all are in.",
  });
  return state;
}

function enlist(
  { name, bot, adventurer, memory }: Setup<Career>["seats"][number],
  seat: number,
  size: number,
  dice: Dice,
): Delver {
  const { traits, quirks } = adventurer ?? dealAdventurer(dice);
  return {
    ...{ seat, name, traits, quirks, ...START },
    ...{ ghost: false, guard: 0, peril: 0, bandages: false },
    temper: CAST.find((member) => bot && member.name === name)?.temper ?? "thoughtful",
    before: { traits, quirks },
    record: blankRecord(),
    deeds: { last: 0, alone: 0, spent: 0, absent: 0, accused: 0 },
    grudges: Array.from({ length: size }, () => 0),
    career: memory,
  };
}
