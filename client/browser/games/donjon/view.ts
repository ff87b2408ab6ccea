import { html, nothing } from "lit-html";
import type { DonjonResult, DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import { listed } from "../../../common/words.ts";
import type { GameView } from "../../plugin/game-view.ts";
import { addressedCard, allCards } from "./card.ts";
import { controls, press } from "./controls.ts";
import "./controls.css";
import "./halls.css";
import "./layout.css";
import "./monsters.css";
import "./talk.css";
import { form } from "./forms.ts";
import { scene } from "./scene.ts";

export const view: GameView<DonjonView, DonjonResult> = {
  scene,
  controls,
  entry: form,
  board: ({ view }) => addressedCard(view),
  press,
  tempo: 0.3,
  again: "Descend again",

  sheet({ view, choices }) {
    const { boons, vows } = view;
    const list = (title: string, lines: string[]) =>
      lines.length > 0 ? html`<p><strong>${title}</strong> ${lines.join("; ")}.</p>` : nothing;
    const none = html`<p class="aside">
      No boons yet. Fate is waiting at the foot of the stairs.
    </p>`;
    // A phone has no room for these on the buttons.
    const skills = choices.flatMap(({ label, detail }) =>
      detail ? html`<p class="skill"><strong>${label}</strong> ${detail}.</p>` : [],
    );
    return html`<section class="card sheet fortunes">
      ${allCards(view)} ${skills} ${list("Vows", vows)}
      ${boons.length > 0 ? list("Boons", boons) : none}
      <p class="aside">
        On the map you are the green arrow. The stairs are blue, gold is yellow, and a champion is
        red. A way that you were told is dotted.
      </p>
    </section>`;
  },

  member({ view }, seat) {
    const heroes = view.party.filter((member) => member.seat === seat).map(({ name }) => name);
    return { note: `as ${listed(heroes)}` };
  },

  summary: (result) =>
    html`<p class="aside">
      Ended on B${result.depth}F by
      ${result.cause}${result.companions.length > 0 ? `, with ${listed(result.companions)} at your side` : ""}.
    </p>`,
};
