// `guildhall/client/expedition`: what a client needs for Expeditions.
import type {
  ExpeditionResult,
  ExpeditionView,
} from "../../../shared/games/expedition/protocol/session.ts";
import type { Snapshot, SnapshotOf } from "../../../shared/protocol/session.ts";

export type { Dungeons } from "../../../shared/games/expedition/protocol/dungeons.ts";
export type {
  Feedback,
  Queue,
  RoomCard,
  RoomList,
  RoomPage,
  RoomProblemCode,
  RoomWords,
  Simulation,
} from "../../../shared/games/expedition/protocol/rooms.ts";
export type { Titles } from "../../../shared/games/expedition/protocol/titles.ts";
export type {
  AmbitionView,
  ExpeditionOptions,
  ExpeditionResult,
  ExpeditionView,
  MemberView,
  RoomView,
} from "../../../shared/games/expedition/protocol/session.ts";
export { expeditionClient, type ExpeditionClient } from "./rooms.ts";

export type ExpeditionSnapshot = SnapshotOf<ExpeditionView, ExpeditionResult>;

/** Whether a snapshot holds this game's view and result. In a lobby it does not yet. */
export function isExpedition(snapshot: Snapshot): snapshot is ExpeditionSnapshot {
  return snapshot.game === "expedition" && snapshot.begun;
}
