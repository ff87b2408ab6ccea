import type { DonjonResult, DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import type { SnapshotOf } from "../../../../shared/protocol/session.ts";
import { recall, remember } from "../../shell/storage.ts";
import type { Helm } from "../views.ts";
import { Camera } from "./camera.ts";
import { Walker } from "./walker.ts";

export type Told = SnapshotOf<DonjonView, DonjonResult>;
export type DonjonHelm = Helm<DonjonView, DonjonResult>;

/** What one page of Donjon keeps between one drawing and the next. */
export interface Stage {
  camera: Camera;
  walker: Walker;
  mapShown: boolean;
  /** The id of the choice whose form is open. */
  form?: string;
}

const stages = new WeakMap<DonjonHelm, Stage>();

export function stageOf(helm: DonjonHelm): Stage {
  const stage = stages.get(helm) ?? {
    camera: new Camera(),
    walker: new Walker({
      latest: () => helm.latest().view,
      send: (choice) => helm.send({ choice }),
      changed: helm.redraw,
    }),
    mapShown: recall("automap") !== "hidden",
  };
  stages.set(helm, stage);
  return stage;
}

export function toggleMap(helm: DonjonHelm): void {
  const stage = stageOf(helm);
  stage.mapShown = !stage.mapShown;
  remember("automap", stage.mapShown ? undefined : "hidden");
  helm.redraw();
}
