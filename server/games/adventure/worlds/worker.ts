// This runs in a worker thread.
import type { Solution } from "../../../../shared/games/adventure/protocol/worlds.ts";
import { search } from "../../../../shared/games/adventure/solver/solve.ts";
import { openWorld } from "../../../../shared/games/adventure/world/load.ts";
import type { Edition } from "../../../../shared/games/adventure/world/reader.ts";
import { inParts, type WorldInParts } from "./parts.ts";

export { unsolvedReportOn } from "../../../../shared/games/adventure/report.ts";

export const open = ({ source, edition }: { source: string; edition: Edition }): WorldInParts =>
  inParts(openWorld(source, edition));

export interface Slice {
  hash: string;
  source: string;
  /** The searches to keep. Any other has been given up. */
  keep: string[];
}

const SLICE_MS = 40;
/** In characters. A longer way to win is not sent, since it is stored and listed with its world. */
const LONGEST_SOLUTION = 50_000;

const searches = new Map<string, Generator<void, Solution>>();

/** Goes on with a world's search for a moment, and gives the verdict if that was enough. */
export function searchSlice({ hash, source, keep }: Slice): Solution | undefined {
  for (const other of searches.keys()) if (!keep.includes(other)) searches.delete(other);
  const steps = searches.get(hash) ?? search(openWorld(source));
  searches.set(hash, steps);

  for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
    const step = steps.next();
    if (!step.done) continue;
    searches.delete(hash);
    const { status, commands = [] } = step.value;
    return commands.join("").length > LONGEST_SOLUTION ? { status } : step.value;
  }
  return undefined;
}
