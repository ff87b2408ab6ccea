import type { Snapshot, SnapshotOf } from "../../../shared/protocol/session.ts";
import type { Typing } from "../keyboard.ts";
import type { Line } from "../screen.ts";
import { adventureText } from "./adventure.ts";
import { donjonText } from "./donjon/view.ts";
import { expeditionText } from "./expedition.ts";
import { trainingText } from "./training.ts";

/** What a game adds to its events and choices. */
export interface TextView extends Typing {
  /** Above the choices. */
  status: Line[];
  /** For the `sheet` command. */
  sheet: Line[];
  /** Under the score. */
  ending: Line[];
  /** In place of the list of choices. */
  choices?: Line[];
  /** Its story is told at the fastest speed. */
  brisk?: boolean;
  /** The room just played, for the `rate` command. */
  lastRoom?: { id: string; title: string };
  /** Words that the client would otherwise take for its own commands. */
  ownWords?: string[];
  /** How to play, in place of the usual line of `help`. */
  help?: string[];
  /** The id of the choice that Enter alone picks. */
  onEnter?: string;
  /** Lines that are slips of the finger, and not to be sent as words. */
  slips?: RegExp;
}

/** The game's id says which view and result its snapshots hold, which the compiler cannot know. */
const VIEWS: Record<string, { draw(snapshot: SnapshotOf<object, object>): TextView }> = {
  adventure: { draw: adventureText },
  donjon: { draw: donjonText },
  expedition: { draw: expeditionText },
  training: { draw: trainingText },
};

/** A game with no view of its own is still playable. */
export function textViewOf(snapshot: Snapshot): TextView {
  const view = snapshot.begun ? VIEWS[snapshot.game] : undefined;
  return view?.draw(snapshot) ?? { status: [], sheet: [], ending: [] };
}
