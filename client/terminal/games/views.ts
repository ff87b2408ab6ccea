import type { Snapshot } from "../../../shared/protocol/session.ts";
import type { Line } from "../screen.ts";
import { trainingText } from "./training.ts";

/** What a game adds to its events and choices. */
export interface TextView {
  /** Above the choices. */
  status: Line[];
  /** For the `sheet` command. */
  sheet: Line[];
  /** Under the score. */
  ending: Line[];
}

const VIEWS: Record<string, (snapshot: Snapshot) => TextView> = { training: trainingText };

/** A game with no view of its own is still playable. */
export function textViewOf(snapshot: Snapshot): TextView {
  return VIEWS[snapshot.game]?.(snapshot) ?? { status: [], sheet: [], ending: [] };
}
