// `guildhall/client/training`: what a client needs for the Training Dungeon.
import type {
  TrainingResult,
  TrainingView,
} from "../../../shared/games/training/protocol/session.ts";
import type { Snapshot, SnapshotOf } from "../../../shared/protocol/session.ts";

export type {
  TrainingResult,
  TrainingView,
} from "../../../shared/games/training/protocol/session.ts";

export type TrainingSnapshot = SnapshotOf<TrainingView, TrainingResult>;

/** Whether a snapshot holds this game's view and result. In a lobby it does not yet. */
export function isTraining(snapshot: Snapshot): snapshot is TrainingSnapshot {
  return snapshot.game === "training" && snapshot.begun;
}
