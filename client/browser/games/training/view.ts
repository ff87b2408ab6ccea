import type {
  TrainingResult,
  TrainingView,
} from "../../../../shared/games/training/protocol/session.ts";
import type { GameView } from "../../plugin/game-view.ts";
import { CHOICE_ICONS } from "./icons.ts";
import { scene } from "./scene.ts";
import { glance, sheet, summary } from "./sheet.ts";

export const view: GameView<TrainingView, TrainingResult> = {
  scene: (told) => scene(told.view),
  sheet: (told) => sheet(told.view, told.seats[0]?.name ?? ""),
  glance: (told) => glance(told.view),
  repeatable: ["attack"],
  choiceIcon: ({ id }) => CHOICE_ICONS[id],
  summary,
};
