import type { DonjonResult, DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import type { SnapshotOf } from "../../../../shared/protocol/session.ts";
import type { Choice } from "../../../../shared/protocol/story.ts";
import type { GroupId } from "../../../games/donjon/groups.ts";
import { recall, remember } from "../../shell/storage.ts";
import type { Controller } from "../../plugin/game-view.ts";
import { Camera } from "./camera.ts";
import { Walker } from "./walker.ts";

export type Told = SnapshotOf<DonjonView, DonjonResult>;
export type DonjonController = Controller<DonjonView, DonjonResult>;

export interface OpenForm {
  choice: Choice;
  /** The id of the creature that was addressed when the typing began. */
  target?: number | null;
  /** A vow is being typed, and not picked. */
  spelledOut?: boolean;
  /** The timer that puts it away once its choice has gone. */
  closing?: number;
}

/** What one page of Donjon keeps between one drawing and the next. */
export interface Stage {
  camera: Camera;
  walker: Walker;
  mapShown: boolean;
  form?: OpenForm;
  /** The group of choices that is open, and when it was opened. */
  tray?: { group: GroupId; moment: string };
  /** What was left in the box when it was last put away. */
  unsaid: string;
}

const stages = new WeakMap<DonjonController, Stage>();

export function stageOf(controller: DonjonController): Stage {
  const stage = stages.get(controller) ?? {
    camera: new Camera(),
    walker: new Walker({
      latest: () => controller.latest().view,
      send: (choice) => controller.send({ choice }),
      changed: controller.redraw,
    }),
    mapShown: recall("automap") !== "hidden",
    unsaid: "",
  };
  stages.set(controller, stage);
  return stage;
}

export function toggleMap(controller: DonjonController): void {
  const stage = stageOf(controller);
  stage.mapShown = !stage.mapShown;
  remember("automap", stage.mapShown ? undefined : "hidden");
  controller.redraw();
}

const NEWER: Partial<DonjonView> = { places: [], barred: [], pack: [], bestiary: [], trail: [] };

/** A replay builds its view from stored events, and those of a run from version 1 of the rules lack some fields. */
export const filled = (told: Told): Told => ({ ...told, view: { ...NEWER, ...told.view } });
