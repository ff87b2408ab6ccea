import type { Table } from "../../../engine/table.ts";
import type { Room, Run, Scene } from "./state.ts";

export function say(words: string, table: Table): void {
  table.tell({ type: "speech", text: `“${words}”` });
}

/** Moves the hero on, under a new heading. */
export function enter(
  run: Run,
  place: { title: string; room: Room; scene: Scene },
  table: Table,
): void {
  run.room = place.room;
  run.scene = place.scene;
  table.tell({ type: "scene", text: place.title, pause: true });
}
