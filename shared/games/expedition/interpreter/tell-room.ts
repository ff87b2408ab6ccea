import { RationedTable } from "../../../engine/ration.ts";
import type { Table } from "../../../engine/table.ts";
import { INTRO_RATION, ROOM_RATION } from "../content/numbers.ts";
import type { Room } from "../language/room.ts";
import { withNames } from "./prose.ts";
import { resolveRoom, type Resolved } from "./resolve-room.ts";
import type { Scene } from "./scene.ts";

/** Resolves a room aloud. All of it happens, however much of it there is room to tell. */
export function tellRoom(room: Room, scene: Scene, table: Table): Resolved {
  const rationed = new RationedTable(table, ROOM_RATION);
  const resolved = resolveRoom(room, scene, rationed);
  if (rationed.overran) table.tell("A great deal more happens, too quickly for anyone to follow.");
  return resolved;
}

export function tellIntro({ intro }: Room, scene: Scene, table: Table): void {
  new RationedTable(table, INTRO_RATION).tell(withNames(intro, scene));
}
