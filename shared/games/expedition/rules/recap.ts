import type { Table } from "../../../engine/table.ts";
import { ABILITIES } from "../../../rules/abilities.ts";
import type { Growth } from "../../../rules/adventurer.ts";
import { doing } from "../interpreter/prose.ts";
import type { ExpeditionResult } from "../protocol/session.ts";
import { standingOf } from "./ambitions.ts";
import { awardsFor } from "./awards.ts";
import { newTitles } from "./careers.ts";
import { sagaOf } from "./saga.ts";
import { crownOf, ownLines, partyLines, sumOf } from "./scores.ts";
import { delverAt, roomAt, type Delver, type ExpeditionState, type Library } from "./state.ts";
import { living } from "../interpreter/scene.ts";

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
  const won = survivors.length > 0;
  const scoreLines = partyLines(state);
  const crown = crownOf(state);

  return {
    won,
    score: sumOf(scoreLines),
    scoreLines,
    rank: rankOf(state),
    dungeon: dungeon.title,
    roomsEntered: outcomes.length,
    roomsWon: outcomes.filter((outcome) => outcome === "success").length,
    survivors: survivors.map(({ name }) => name),
    awards: awardsFor(party).map((award, seat) => ({ ...award, growth: growthOf(party[seat]) })),
    seats: party.map(({ seat }) => {
      const lines = [...scoreLines, ...ownLines(state, seat)];
      return { won, score: sumOf(lines), scoreLines: lines };
    }),
    ambitions: party.map(({ seat }) => standingOf(state, seat) ?? null),
    crown,
    story: state.saga,
  };
}

function rankOf({ party, outcomes, dungeon }: ExpeditionState): string {
  const survivors = living(party).length;
  const nearly = outcomes.length > 1 && outcomes.length >= dungeon.rooms.length - 1;
  return survivors === 0 && nearly ? "Within Sight of Daylight" : (RANKS[survivors] ?? "");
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

export function tellRecap(state: ExpeditionState, library: Library, table: Table): void {
  const { won, awards, ambitions, crown, seats = [], score, rank } = resultOf(state);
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
  if (ambitions.some(Boolean)) {
    table.tell({ type: "scene", text: "What They Were Up To", pause: true });
    tellAmbitions(state, table);
    const text = `The crown goes to ${delverAt(state, crown).name}, with ${seats[crown]?.score} points.`;
    table.tell({ type: "score", text, seat: crown });
  }
  for (const { seat, name } of state.party)
    for (const title of newTitles(state, seat).slice(-1))
      table.tell({
        type: "quirk",
        text: `From today, the Guild knows ${name} as ${name} ${title}.`,
        seat,
      });

  if (state.dungeon.rooms.length > 1) {
    state.saga = sagaOf(state, library, table);
    table.tell({ type: "scene", text: "The Saga", pause: true });
    table.tell({ type: "saga", text: state.saga });
  }
  table.tell({ type: "result", text: `The ledger gives the party ${score} points: ${rank}.` });
  table.tell({ type: "hint", text: "To that, each adds their own gold, pledges and ambition." });
}

/** Those that failed come first, to keep the best for last. */
function tellAmbitions(state: ExpeditionState, table: Table): void {
  const all = state.party.flatMap(({ seat, name }) => {
    const ambition = standingOf(state, seat);
    return ambition ? [{ seat, name, ...ambition }] : [];
  });
  for (const { seat, name, goal, met } of all.toSorted(
    (one, other) => Number(one.met) - Number(other.met),
  )) {
    const text = `${name} was secretly told: “${goal}” ${met ? "Done!" : "Not done."}`;
    table.tell({ type: "reveal", text, seat, effect: met ? "kept" : "broken" });
  }
}
