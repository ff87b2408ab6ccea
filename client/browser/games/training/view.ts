import type {
  TrainingResult,
  TrainingView,
} from "../../../../shared/games/training/protocol/session.ts";
import type { GameView } from "../../plugin/game-view.ts";
import { CHOICE_ICONS } from "./icons.ts";
import { ledgerCard, ledgerGlance } from "./ledger.ts";
import { leverCode, levers } from "./levers.ts";
import { scene } from "./scene.ts";
import { glance, sheet, summary } from "./sheet.ts";
import "./training.css";

export const view: GameView<TrainingView, TrainingResult> = {
  scene: (told) => scene(told.view, leverCode(told)),
  sheet: (told) => [ledgerCard(told), sheet(told.view, told.seats[0]?.name ?? "")],
  choices: (told, controller) => told.view.lock && levers(told, controller),
  glance: (told) => (told.view.hero ? glance(told.view) : ledgerGlance(told)),
  repeatable: ["attack"],
  choiceIcon: ({ id }) => CHOICE_ICONS[id],
  summary,
};
