import { html } from "lit-html";
import type { DonjonResult, DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import { fateOf } from "../../../games/donjon/ending.ts";
import { listed } from "../../../../shared/text/english.ts";
import type { GameView } from "../../plugin/game-view.ts";
import { addressedCard } from "./card.ts";
import { controls, press } from "./controls.ts";
import "./controls.css";
import "./effects.css";
import "./halls.css";
import "./layout.css";
import "./monsters.css";
import "./talk.css";
import { form } from "./forms.ts";
import { scene } from "./scene.ts";
import { sheet } from "./sheet.ts";
import { filled } from "./stage.ts";

export const view: GameView<DonjonView, DonjonResult> = {
  scene,
  controls: (told, controller) => controls(filled(told), controller),
  entry: form,
  board: ({ view }) => addressedCard(view),
  press,
  tempo: 0.3,
  again: "Descend again",

  sheet: (told) => sheet(filled(told)),

  member({ view }, seat) {
    const heroes = view.party.filter((member) => member.seat === seat).map(({ name }) => name);
    return { note: `as ${listed(heroes)}` };
  },

  summary: (result) => html`<p class="aside">${fateOf(result).join(" ")}</p>`,
};
