import { pick, type Dice } from "../../engine/dice.ts";
import type { Game, Seat } from "../../engine/game.ts";
import type { Choice, Move } from "../../protocol/story.ts";
import { CHAPTERS } from "./content/chapters.ts";
import { MOST_CATS } from "./content/numbers.ts";
import { COMMAND, offersFor } from "./offers.ts";
import { wake } from "./rules/wake.ts";
import { die } from "./rules/meters.ts";
import { tellMorningAfter } from "./rules/morning.ts";
import { playMove } from "./play-move.ts";
import { Turn } from "./rules/turn.ts";
import { resultOf } from "./model/score.ts";
import { isOver, isSolo, type AdventureState } from "./model/state.ts";
import { AdventureOptions, AdventureResult, AdventureView } from "./protocol/session.ts";
import { viewOf } from "./view.ts";
import { openWorld } from "./world/load.ts";
import { entryOf, type World } from "./world/model.ts";
import { EDITION, type Edition } from "./world/reader.ts";

/** It is never offered: a choice that is a command is in lower case. */
const FORFEIT = "FORFEIT";

export function adventureIn(world: World): Game<AdventureState, AdventureView, AdventureResult> {
  const choices = (state: AdventureState, seat: Seat) =>
    isOver(state) ? [] : offersFor(world, state, seat).map(({ choice }) => choice);

  return {
    id: "adventure",
    title: "The Cat's Adventure",
    blurb: "You are a cat. Your favourite toy is missing. Type what you do about it.",
    seats: { min: 1, max: MOST_CATS },
    version: 2,
    options: AdventureOptions,
    chapters: CHAPTERS,
    schemas: { view: AdventureView, result: AdventureResult },
    withDocuments: (documents, version) =>
      adventureIn(openWorld(Object.values(documents).join(""), editionOf(version))),
    turnless: {
      late: (_state, seat, choice) =>
        choice.startsWith("take ") ? typed(seat, choice) : undefined,
      parting: ({ scene }, seat) =>
        entryOf(scene.cats, seat).carrying.length > 0 ? typed(seat, "drop all") : undefined,
      forfeit: (_state, seat) => ({ seat, choice: FORFEIT }),
    },

    start: ({ seats }, table) =>
      wake(
        world,
        seats.map(({ name }) => name),
        table,
      ),
    choices,
    awaited: (state, seat) =>
      !isOver(state) && (isSolo(state.scene) || !entryOf(state.scene.cats, seat).dead),
    act(state, move, table) {
      const turn = new Turn(world, state, move.seat, table);
      if (move.choice === FORFEIT) die(turn, "You have wandered off, and the others cannot go on.");
      else playMove(turn, move);
      tellMorningAfter(turn);
      return state;
    },
    view: (state, viewer) => viewOf(world, state, viewer),
    sameViewForAll: ({ scene }) => isSolo(scene),
    secrets: {
      // Those in the room see what a cat does, and the names of rooms are on everyone's map.
      mayKnow: ({ type }) => type === "choice" || type === "scene",
    },
    result: (state) => (isOver(state) ? resultOf(world, state) : null),
    bot: (state, seat, dice) => wander(state, seat, choices(state, seat), dice),
  };
}

/** It has no world to speak of until it is given a session's document. */
export const adventure = adventureIn(openWorld("Nowhere\n===\nRooms:\nNowhere"));

/** A world is read as it was under the rules that its game began with. */
export const editionOf = (version: number | undefined): Edition => (version === 1 ? 1 : EDITION);

const typed = (seat: Seat, text: string): Move => ({ seat, choice: COMMAND, text });

/** Nobody waits for a cat, so only simulations call on this. */
function wander(state: AdventureState, seat: Seat, offered: Choice[], dice: Dice): Move {
  if (entryOf(state.scene.cats, seat).dead) return { seat, choice: "give up" };
  const { id, input } = pick(offered, dice);
  return input ? typed(seat, "wait") : { seat, choice: id };
}
