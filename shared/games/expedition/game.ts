import { pick } from "../../engine/dice.ts";
import type { Documents, Game } from "../../engine/game.ts";
import { act } from "./act.ts";
import { botChoice } from "./bots/bot.ts";
import { PARTY_SIZE } from "./content/numbers.ts";
import { CAST } from "./content/tempers.ts";
import type { Career } from "./content/titles.ts";
import { openRoom } from "./language/checker.ts";
import type { Room } from "./language/room.ts";
import { ExpeditionOptions, ExpeditionResult, ExpeditionView } from "./protocol/session.ts";
import { dealAmbitions } from "./rules/ambitions.ts";
import { careerAfter } from "./rules/careers.ts";
import { choicesFor, offersFor } from "./rules/offers.ts";
import { resultOf } from "./rules/recap.ts";
import { setOut } from "./rules/set-out.ts";
import { hasPicked, type ExpeditionState, type Library } from "./rules/state.ts";
import { upgrade } from "./upgrade.ts";
import { ownViewOf, viewOf } from "./view.ts";

export function expeditionIn(
  library: Library,
): Game<ExpeditionState, ExpeditionView, ExpeditionResult, Career> {
  const awaited = (state: ExpeditionState, seat: number) =>
    state.phase !== "over" && !hasPicked(state, seat);

  return {
    id: "expedition",
    title: "Expeditions",
    blurb:
      "Four friends, ten rooms, one link. Everyone picks in secret, and then everyone is blamed.",
    seats: { min: 1, max: PARTY_SIZE },
    version: 2,
    upgrade: (state) => upgrade(state, library),
    options: ExpeditionOptions,
    schemas: { view: ExpeditionView, result: ExpeditionResult },
    cast: CAST,
    withDocuments: (documents) => expeditionIn(libraryOf(documents)),

    start: (setup, table) => setOut(setup, library, table),
    choices: (state, seat) => (awaited(state, seat) ? choicesFor(state, seat, library) : []),
    awaited,
    act(state, move, table) {
      act(state, move, library, table);
      return state;
    },
    view: (state, viewer) => viewOf(state, viewer, library),
    ownView: (state, seat) => ownViewOf(state, seat, library),
    secrets: {
      disguise(state, viewer, dice) {
        for (const other of state.picks.filter(({ seat }) => seat !== viewer))
          other.choice = pick(offersFor(state, other.seat, library), dice).id;
        const others = state.party.filter(({ seat, ambition }) => seat !== viewer && ambition);
        if (state.phase !== "over") dealAmbitions(state.party, others, dice);
        return state;
      },
    },
    memory: { version: 1, next: careerAfter },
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
