import { html, type TemplateResult } from "lit-html";
import type { WorldCard } from "../../../../shared/games/adventure/protocol/worlds.ts";
import { draftRows } from "../../editor/drafts.ts";
import type { GameSections } from "../../plugin/game-sections.ts";
import { adventure } from "./server.ts";
import { sizeOf } from "./world-report.ts";

export const sections: GameSections = {
  workshop: async () => ({ work: worldsCard((await adventure.worlds()).worlds) }),
};

function worldsCard(worlds: WorldCard[]): TemplateResult {
  const rows = worlds.map(
    (world) =>
      html`<li>
        <span
          ><a href="/workshop/worlds/${world.id}">${world.title}</a>
          <small>${sizeOf(world)}</small></span
        >
      </li>`,
  );
  return html`
    <section class="card" data-game="adventure">
      <h2>Worlds for the cat</h2>
      <p>
        Write a whole adventure for the cat in plain text, or upload one as a
        <code>.zork</code> file.
      </p>
      <ul class="rows">
        ${draftRows("/workshop/worlds")}${rows}
      </ul>
      <a class="button" href="/workshop/worlds">Upload or write a world</a>
    </section>
  `;
}
