import { RationedTable } from "../../../engine/ration.ts";
import type { Table } from "../../../engine/table.ts";
import { INTRO_RATION, ROOM_RATION } from "../content/numbers.ts";
import type { Room } from "../language/room.ts";
import { withNames } from "./prose.ts";
import { resolveRoom, type Resolved } from "./resolve-room.ts";
import { tellChanges } from "./tell-changes.ts";
import type { Scene } from "./scene.ts";

/**
 * Resolves a room aloud. All of it happens, however much of it there is room to tell. It happens to copies of
 * the party, so that nobody's sheet changes before their line is told. `before` acts on the copies first.
 */
export function tellRoom(
  room: Room,
  scene: Scene,
  table: Table,
  before?: (scene: Scene) => void,
): Resolved {
  const copy = { ...scene, party: scene.party.map((member) => ({ ...member })) };
  before?.(copy);
  const guards = copy.party.map(({ guard, guardian }) => ({ guard, guardian }));

  const rationed = new RationedTable(table, ROOM_RATION);
  const resolved = resolveRoom(room, copy, rationed);
  if (rationed.overran) table.tell("A great deal more happens, too quickly for anyone to follow.");
  for (const [seat, member] of scene.party.entries())
    tellChanges(Object.assign(member, guards[seat]), copy.party[seat] ?? member, table);
  return resolved;
}

export function tellIntro({ intro }: Room, scene: Scene, table: Table): void {
  new RationedTable(table, INTRO_RATION).tell(withNames(intro, scene));
}
