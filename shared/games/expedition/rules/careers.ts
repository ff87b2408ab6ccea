import type { Seat } from "../../../engine/game.ts";
import { NEW_CAREER, TITLES, type Career } from "../content/titles.ts";
import { standingOf } from "./ambitions.ts";
import { crownOf } from "./scores.ts";
import { delverAt, type ExpeditionState } from "./state.ts";
import { living } from "../interpreter/scene.ts";

/** A career with this finished expedition added. The trial of one room adds nothing. */
export function careerAfter(
  state: ExpeditionState,
  seat: Seat,
  before: Career = NEW_CAREER,
): Career {
  if (state.dungeon.rooms.length === 1) return before;
  const { record, gold, ambition } = delverAt(state, seat);
  const met = ambition && standingOf(state, seat)?.met ? [ambition.id] : [];
  const deaths = state.chronicle.filter(({ fallen }) => fallen.includes(seat)).length;

  const career = {
    ...before,
    expeditions: before.expeditions + 1,
    won: before.won + Number(living(state.party).length > 0),
    crowns: before.crowns + Number(crownOf(state) === seat),
    deaths: before.deaths + deaths,
    lies: before.lies + record.lies,
    promises: before.promises + record.promises,
    hats: before.hats + record.blame,
    gold: before.gold + gold,
    ambitions: [...new Set([...before.ambitions, ...met])],
  };
  // In a first expedition the rules cannot tell whether a career is being kept, and so could not announce one.
  const earned = TITLES.filter(
    ({ figure, needs }) => before.expeditions > 0 && figure(career) >= needs,
  );
  return { ...career, titles: [...new Set([...before.titles, ...earned.map(({ name }) => name)])] };
}

/** The titles that this expedition earns a seat whose career is being kept. */
export function newTitles(state: ExpeditionState, seat: Seat): string[] {
  const { career } = delverAt(state, seat);
  return career ? careerAfter(state, seat, career).titles.slice(career.titles.length) : [];
}
