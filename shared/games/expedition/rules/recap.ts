import { counted } from "../../../text/english.ts";
import type { Table } from "../../../engine/table.ts";
import type { ScoreLine } from "../../../protocol/story.ts";
import { ABILITIES } from "../../../rules/abilities.ts";
import type { Growth } from "../../../rules/adventurer.ts";
import { awardsFor } from "./awards.ts";
import { doing } from "../interpreter/prose.ts";
import type { Member, Pick } from "../interpreter/scene.ts";
import { POINTS } from "../content/numbers.ts";
import type { ExpeditionResult } from "../protocol/session.ts";
import { living, roomAt, type Delver, type ExpeditionState, type Library } from "./state.ts";

/** By how many came out alive. */
const RANKS = [
  "A Warning to Others",
  "Sole Survivor",
  "Half a Party",
  "Nearly All Present",
  "Not Even a Funeral",
];

export function resultOf(state: ExpeditionState): ExpeditionResult {
  const { party, outcomes, dungeon } = state;
  const survivors = living(party);
  const scoreLines = scoreLinesOf(state);

  return {
    won: survivors.length > 0,
    score: scoreLines.reduce((sum, { points }) => sum + points, 0),
    scoreLines,
    rank: rankOf(state),
    dungeon: dungeon.title,
    roomsEntered: outcomes.length,
    roomsWon: outcomes.filter((outcome) => outcome === "success").length,
    survivors: survivors.map(({ name }) => name),
    awards: awardsFor(party).map((award, seat) => ({ ...award, growth: growthOf(party[seat]) })),
  };
}

function rankOf({ party, outcomes, dungeon }: ExpeditionState): string {
  const survivors = living(party).length;
  const nearly = outcomes.length > 1 && outcomes.length >= dungeon.rooms.length - 1;
  return survivors === 0 && nearly ? "Within Sight of Daylight" : (RANKS[survivors] ?? "");
}

function scoreLinesOf({ party, outcomes }: ExpeditionState): ScoreLine[] {
  const survivors = living(party);
  const won = outcomes.filter((outcome) => outcome === "success").length;
  const gold = survivors.reduce((sum, delver) => sum + delver.gold, 0);
  const cowardice = survivors.reduce((sum, delver) => sum + delver.cowardice, 0);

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

function growthOf(delver: Delver | undefined): Growth {
  const growth: Growth = { traits: {}, quirks: [] };
  if (!delver) return growth;

  for (const trait of ABILITIES) {
    const step = Math.sign(delver.traits[trait] - delver.before.traits[trait]);
    if (step !== 0) growth.traits[trait] = step;
  }
  return { ...growth, quirks: delver.quirks.slice(delver.before.quirks.length) };
}

export function countDeeds(party: Delver[], before: Member[], picks: Pick[]): void {
  for (const [index, { seat, choice }] of picks.entries()) {
    const [delver, was] = [party[seat], before[seat]];
    if (!delver || !was) continue;

    delver.deeds.harm += Math.max(0, was.health - delver.health);
    delver.deeds.spent += Math.max(0, was.gold - delver.gold);
    if (picks.length === 1) continue;
    if (index === 0) delver.deeds.first += 1;
    if (index === picks.length - 1) delver.deeds.last += 1;
    if (picks.filter((pick) => pick.choice === choice).length === 1) delver.deeds.alone += 1;
  }
}

export function tellRecap(state: ExpeditionState, library: Library, table: Table): void {
  const { won, awards, score, rank } = resultOf(state);
  const survivors = living(state.party);
  const lastRoom = roomAt(state, library, state.outcomes.length - 1).title;
  table.cite(undefined);

  table.tell({ type: "scene", text: won ? "Daylight" : "The End", pause: true });
  if (!won) {
    table.tell(
      `Nobody leaves ‘${lastRoom}’. The ghosts drift home, arguing about whose fault it was.`,
    );
  } else {
    const rest =
      survivors.length < state.party.length ? ", a little ahead of the dead" : ", all present";
    table.tell(
      `${doing(survivors, "stagger")} into the sun${rest}. The Guild Master opens the prize cupboard.`,
    );
  }
  for (const { seat, name, title, reason } of awards) {
    table.tell({ type: "award", text: `${title} goes to ${name}, ${reason}.`, seat });
  }
  table.tell({ type: "result", text: `The ledger says ${score} points: ${rank}.` });
}
