import { highest, sumBy } from "../../../engine/numbers.ts";
import type { Seat } from "../../../engine/game.ts";
import type { ScoreLine } from "../../../protocol/story.ts";
import { counted, times } from "../../../text/english.ts";
import { OWN_POINTS, POINTS } from "../content/numbers.ts";
import { living } from "../interpreter/scene.ts";
import { standingOf } from "./ambitions.ts";
import { delverAt, type ExpeditionState } from "./state.ts";

export const sumOf = (lines: ScoreLine[]): number => sumBy(lines, ({ points }) => points);

export function partyLines({ party, outcomes }: ExpeditionState): ScoreLine[] {
  const survivors = living(party);
  const won = outcomes.filter((outcome) => outcome === "success").length;
  const gold = sumBy(survivors, (delver) => delver.gold);
  const cowardice = sumBy(survivors, (delver) => delver.cowardice);

  return [
    {
      label: `${counted(outcomes.length, "room")} entered`,
      points: outcomes.length * POINTS.roomEntered,
    },
    { label: `${counted(won, "room")} won`, points: won * POINTS.roomWon },
    { label: counted(survivors.length, "survivor"), points: survivors.length * POINTS.survivor },
    { label: `${gold} gold carried out`, points: gold * POINTS.perGold },
    { label: `${cowardice} cowardice to live down`, points: cowardice * POINTS.perCowardice },
  ].filter(({ points }) => points !== 0);
}

/** What one seat adds to the party's score, for itself. */
export function ownLines(state: ExpeditionState, seat: Seat): ScoreLine[] {
  const { ghost, gold, record } = delverAt(state, seat);
  const ambition = standingOf(state, seat);
  return [
    { label: `Ambition: ${ambition?.title}`, points: ambition?.met ? OWN_POINTS.ambition : 0 },
    { label: "Your own skin", points: ghost ? 0 : OWN_POINTS.alive },
    { label: `${gold} gold of your own`, points: gold * OWN_POINTS.perGold },
    {
      label: `${counted(record.promises, "pledge")} kept`,
      points: record.promises * OWN_POINTS.perPromise,
    },
    { label: `The Hat of Blame, ${times(record.blame)}`, points: record.blame * OWN_POINTS.perHat },
  ].filter(({ points }) => points !== 0);
}

/** The seat with the best score. A tie goes to whoever was hurt the more for it, and then to the earlier seat. */
export function crownOf(state: ExpeditionState): Seat {
  const byWounds = state.party.toSorted((one, other) => other.record.wounds - one.record.wounds);
  return highest(byWounds, ({ seat }) => sumOf(ownLines(state, seat)))[0]?.seat ?? 0;
}
