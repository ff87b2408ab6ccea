import { pick, type Dice } from "../../engine/dice.ts";
import type { Documents, Game } from "../../engine/game.ts";
import type { Table } from "../../engine/table.ts";
import type { Setup } from "../../protocol/session.ts";
import { dealAdventurer } from "../../rules/adventurer.ts";
import { botChoice } from "./bots/bot.ts";
import { openRoom } from "./language/checker.ts";
import type { Room } from "./language/room.ts";
import { PARTY_SIZE, START } from "./content/numbers.ts";
import { offersFor } from "./rules/offers.ts";
import { resultOf } from "./rules/recap.ts";
import { takePick } from "./rules/rounds.ts";
import { tellRumour } from "./rules/rumour.ts";
import {
  Dungeon,
  hasPicked,
  type Delver,
  type ExpeditionState,
  type Library,
} from "./rules/state.ts";
import { surveyOf } from "./rules/survey.ts";
import { CAST } from "./content/tempers.ts";
import { ExpeditionOptions, ExpeditionResult, ExpeditionView } from "./protocol/session.ts";
import { viewOf } from "./view.ts";

export function expeditionIn(
  library: Library,
): Game<ExpeditionState, ExpeditionView, ExpeditionResult> {
  const awaited = (state: ExpeditionState, seat: number) =>
    state.phase !== "over" && !hasPicked(state, seat);

  return {
    id: "expedition",
    title: "Expeditions",
    blurb:
      "Four friends, ten rooms, one link. Everyone picks in secret, and then everyone is blamed.",
    seats: { min: 1, max: PARTY_SIZE },
    version: 1,
    options: ExpeditionOptions,
    schemas: { view: ExpeditionView, result: ExpeditionResult },
    cast: CAST,
    withDocuments: (documents) => expeditionIn(libraryOf(documents)),

    start: (setup, table) => setOut(setup, library, table),
    choices: (state, seat) => (awaited(state, seat) ? offersFor(state, seat, library) : []),
    awaited,
    act(state, move, table) {
      takePick(state, move, library, table);
      return state;
    },
    view: (state, viewer) => viewOf(state, viewer, library),
    sameViewForAll: ({ picks }) => picks.length === 0,
    secrets: {
      disguise(state, viewer, dice) {
        for (const other of state.picks.filter(({ seat }) => seat !== viewer))
          other.choice = pick(offersFor(state, other.seat, library), dice).id;
        return state;
      },
    },
    result: (state) => (state.phase === "over" ? resultOf(state) : null),
    bot: (state, seat, dice) => ({ seat, choice: botChoice(state, seat, library, dice) }),
  };
}

/** It has no rooms until it is given a session's documents. */
export const expedition = expeditionIn(libraryOf({}));

function libraryOf(documents: Documents): Library {
  const opened = new Map<string, Room>();
  return (hash) => {
    const room = opened.get(hash) ?? openRoom(documents[hash] ?? "");
    opened.set(hash, room);
    return room;
  };
}

function setOut({ seats, prepared }: Setup, library: Library, table: Table): ExpeditionState {
  const state: ExpeditionState = {
    dungeon: Dungeon.parse(prepared),
    phase: "preparing",
    party: seats.map((sitter, seat) => enlist(sitter, seat, table.dice)),
    picks: [],
    outcomes: [],
  };
  table.tell({ type: "scene", text: state.dungeon.title });
  tellRumour(surveyOf(state, library), table);
  table.tell("You each have time for one preparation. Every pick is secret until all are in.");
  return state;
}

function enlist(
  { name, bot, adventurer }: Setup["seats"][number],
  seat: number,
  dice: Dice,
): Delver {
  const { traits, quirks } = adventurer ?? dealAdventurer(dice);
  const temper = CAST.find((member) => bot && member.name === name)?.temper ?? "thoughtful";
  const deeds = { first: 0, last: 0, alone: 0, harm: 0, spent: 0, absent: 0 };
  return {
    seat,
    name,
    traits,
    quirks,
    ...START,
    ghost: false,
    guard: 0,
    peril: 0,
    temper,
    bandages: false,
    before: { traits, quirks },
    deeds,
  };
}
