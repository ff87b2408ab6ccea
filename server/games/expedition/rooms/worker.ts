// This runs in a worker thread.
import { checkRoom, openRoom } from "../../../../shared/games/expedition/language/checker.ts";
import { simulateRoom } from "../../../../shared/games/expedition/bots/simulate-room.ts";
import type { SimulationRequest } from "../../../../shared/games/expedition/protocol/rooms.ts";
import { revisionOf } from "./revision.ts";

export function check({
  xml,
  roomIds,
  measure,
}: {
  xml: string;
  roomIds: string[];
  measure: boolean;
}) {
  const { room, playable, problems } = checkRoom(xml, roomIds);
  return { room, playable, problems, revision: room && measure ? revisionOf(room) : undefined };
}

export function measure(xml: string) {
  const { playable } = checkRoom(xml);
  return playable && revisionOf(playable);
}

export function simulate({ xml, runs, seed = "", ...cast }: SimulationRequest) {
  return simulateRoom(openRoom(xml), runs, seed, cast);
}
