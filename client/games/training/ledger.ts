import type { TrainingView } from "../../../shared/games/training/protocol/session.ts";
import type { SnapshotOf } from "../../../shared/protocol/session.ts";

/** The player's ledger, sorted for showing. A seeded or daily game adds nothing to it, and so shows none. */
export function keptLedger({ view, seeded, daily }: SnapshotOf<TrainingView, unknown>) {
  if (!view.ledger || seeded || daily) return undefined;

  const { endings } = view.ledger;
  const found = endings.filter((ending) => ending.found);
  const missing = endings.filter((ending) => !ending.found);
  return { found, missing, tally: `${found.length} of ${endings.length} endings` };
}
