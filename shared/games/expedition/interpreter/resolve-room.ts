import type { Table } from "../../../engine/table.ts";
import { check, succeeds } from "../../../rules/d20.ts";
import type { Outcome, Resolution, Room, Trial } from "../language/room.ts";
import { HELP_BONUS } from "../content/numbers.ts";
import { holds } from "./conditions.ts";
import { applyEffects } from "./effects.ts";
import { select, type Scene } from "./scene.ts";
import { highest } from "../../../engine/numbers.ts";

export interface Resolved {
  outcome: Outcome;
  /** The resolutions that were told. The last one ended the room. */
  told: Resolution[];
  /** The rolls that were made, in order. */
  rolled: { seat: number; trial: Trial; success: boolean }[];
}

/**
 * @idea A loop: A room is a list of resolutions, tried from the top. Each one whose conditions all
 * hold is told, and the first with an outcome ends the loop. No room needs any code of its own.
 */
export function resolveRoom(room: Room, scene: Scene, table: Table): Resolved {
  table.cite(resolveRoom);
  const told: Resolution[] = [];
  const rolled: Resolved["rolled"] = [];
  const ids: Resolution["id"][] = [];

  for (const resolution of room.resolutions) {
    scene.found = scene.subjects = [];
    if (!resolution.conditions.every((condition) => holds(condition, scene, ids))) continue;
    if (!resolution.rolls.every((trial) => rollFor(trial, scene, table, rolled))) continue;

    told.push(resolution);
    ids.push(resolution.id);
    applyEffects(resolution.effects, scene, table);
    if (resolution.outcome) return { outcome: resolution.outcome, told, rolled };
  }
  throw new Error(`"${room.title}" has no resolution that always ends it.`);
}

function rollFor(trial: Trial, scene: Scene, table: Table, rolled: Resolved["rolled"]): boolean {
  const { who, trait, difficulty } = trial;
  const members = select(who, scene);
  const [roller] = highest(members, ({ traits }) => traits[trait]);
  if (!roller) return false;

  scene.roller = roller;
  scene.subjects = [...(scene.subjects ?? []), ...members];
  const bonus = scene.bonus + HELP_BONUS * (members.length - 1);
  const attempt = check({ abilities: roller.traits }, { ability: trait, difficulty }, bonus);
  const helped = members.length > 1 ? ", with help" : "";
  attempt.label = `${roller.name}'s ${attempt.label}${helped}`;
  const success = succeeds(attempt, table);
  rolled.push({ seat: roller.seat, trial, success });
  return success;
}
