import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type {
  AdventureResult,
  AdventureView,
} from "../../../../shared/games/adventure/protocol/session.ts";
import { TAPS } from "../../../games/adventure/taps.ts";
import { isLetter } from "../../input/keys.ts";
import type { GameView } from "../../plugin/game-view.ts";
import { commandBox, commandLine } from "./command-line.ts";
import { followingMap } from "./map.ts";
import { roomScene } from "./scene/scene.ts";
import { gauges, sheet } from "./sheet.ts";
import { adventure } from "./server.ts";

const { worlds } = await adventure.worlds().catch(() => ({ worlds: [] }));

export const view: GameView<AdventureView, AdventureResult> = {
  scene: ({ view, seat }, controller) => html`
    <div class="whereabouts">
      ${roomScene(view, seat ?? undefined)}
      ${followingMap(view.map.rooms, ({ id }) => void controller.send({ choice: TAPS.room, amount: id }))}
    </div>
  `,
  sheet: (told, controller) => sheet(told.view, controller),
  glance: (told) => gauges(told.view),
  glanceInParty: true,
  controls: commandLine,

  /** Whatever is typed goes to the command line, wherever the focus was. */
  press({ key }) {
    const box = isLetter(key) && commandBox();
    if (box) box.focus();
    return Boolean(box);
  },

  member({ view }, seat) {
    const cat = view.cats[seat];
    return {
      faded: cat?.dead,
      note: cat?.dead ? "dead" : (cat?.room ?? "somewhere new"),
    };
  },

  options(options, change) {
    const chosen = options.world ?? worlds[0]?.id;
    const pick = ({ target }: Event) =>
      target instanceof HTMLSelectElement && change({ world: target.value });
    return html`
      <label class="field">
        World
        <select @change=${pick}>
          ${worlds.some(({ id }) => id === chosen) ? nothing : html`<option selected>The host's own choice</option>`}
          ${worlds.map(({ id, title }) => html`<option value=${id} .selected=${live(id === chosen)}>${title}</option>`)}
        </select>
      </label>
    `;
  },

  summary: ({ world, moves, mischief }) =>
    html`<p class="aside">${world}, in ${moves} moves.</p>
      ${mischief && mischiefNote(mischief)}`,
};

function mischiefNote({ done, hints, total }: NonNullable<AdventureResult["mischief"]>): unknown {
  const count = `Mischief: ${done.length} of ${total}`;
  if (hints.length === 0) return html`<p>${count}. There is nothing left to break.</p>`;
  return html`<details class="mischief">
    <summary>${count}. Hints for the rest</summary>
    <ul>
      ${hints.map((hint) => html`<li>${hint}</li>`)}
    </ul>
  </details>`;
}
