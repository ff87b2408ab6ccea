import type { Table } from "../../../engine/table.ts";
import type { Foe, Hero, Room, Run, Scene } from "./state.ts";
import { viewOf, type TrainingView } from "../view.ts";

export type Patch = Partial<Omit<TrainingView, "hero" | "foe">> & {
  hero?: Partial<Hero> | null;
  foe?: Partial<Foe> | null;
};

/** Narration that changes the picture or the sheet at the moment it is told. */
export function show(text: string, patch: Patch, table: Table): void {
  table.tell({ type: "narration", text, patch });
}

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

  const { room, scene, foe, lock, chestOpen } = viewOf(run);
  const patch = { room, scene, foe, lock, chestOpen };
  table.tell({ type: "scene", text: place.title, pause: true, patch });
}
