import type { Table } from "../../../engine/table.ts";
import { change } from "../interpreter/effects.ts";
import { doing, namesOf } from "../interpreter/prose.ts";
import { select, type Member, type Scene } from "../interpreter/scene.ts";
import { GHOST } from "../content/numbers.ts";

interface Haunting {
  id: string;
  label: string;
  detail: string;
  perform(ghost: Member, scene: Scene, table: Table): void;
}

/** Before the id of a room's own choice, where a ghost picks it. A room may have one called "cheer". */
export const HAUNT = "haunt-";

/** A ghost's small say. It is done before the room is resolved. */
export const HAUNTINGS: Haunting[] = [
  {
    id: "cheer",
    label: "Moan encouragingly",
    detail: `+${GHOST.cheer} to every roll in this room`,
    perform: (_ghost, scene) => void (scene.bonus += GHOST.cheer),
  },
  {
    id: "shield",
    label: "Hover in front of the weakest",
    detail: `They take ${GHOST.shield} less harm in this room`,
    perform(_ghost, scene) {
      for (const member of select("weakest", scene)) {
        member.guardian = member.guard > 0 ? "good luck" : "a guardian ghost";
        member.guard += GHOST.shield;
      }
    },
  },
  {
    id: "pinch",
    label: "Haunt the richest one's pockets",
    detail: `Take ${GHOST.pinch} gold. It turns out that you can take it with you`,
    perform(ghost, scene, table) {
      const victims = select("richest", scene).filter(({ gold }) => gold >= GHOST.pinch);
      if (victims.length > 0) table.tell(`${namesOf(victims)} feels a cold hand in a warm pocket.`);
      for (const victim of victims) change(victim, "gold", -GHOST.pinch);
      change(ghost, "gold", GHOST.pinch * victims.length);
    },
  },
];

/**
 * @idea State: Death is one true-or-false value, looked at when the room is over. A room that heals
 * you from 0 before it ends has saved you, and one that heals a ghost brings them back.
 */
export function countTheDead(party: Member[], table: Table): void {
  const fallen = party.filter(({ ghost, health }) => !ghost && health === 0);
  const risen = party.filter(({ ghost, health }) => ghost && health > 0);
  for (const delver of party) delver.ghost = delver.health === 0;

  if (risen.length > 0) {
    const text = `${doing(risen, "come")} back to life, with pins and needles.`;
    table.tell({ type: "change", text });
  }
  if (fallen.length === 0) return;

  table.cite(countTheDead);
  const afterwards = table.vary([
    "Getting up again afterwards is easy, if rather see-through.",
    "That is no reason to miss the rest.",
    "The going is easier a few inches above the floor.",
    "It does not stop the complaining.",
  ]);
  table.tell({ type: "death", text: `${doing(fallen, "die")}. ${afterwards}` });
}
