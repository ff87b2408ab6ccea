import { html, type TemplateResult } from "lit-html";
import type { WorldCard } from "../../../../shared/games/adventure/protocol/worlds.ts";
import { draftList } from "../../editor/draft-list.ts";
import type { GameSections } from "../../plugin/game-sections.ts";
import { pageThrough } from "../../shell/paged.ts";
import { adventure } from "./server.ts";
import { WORLD_FILE } from "./world-file.ts";
import { sizeOf } from "./world-report.ts";

const PAGE = 10;

export const sections: GameSections = {
  workshop: async () => ({ work: await worldsCard() }),
};

async function worldsCard(): Promise<TemplateResult> {
  const worlds = await pageThrough((await adventure.worlds()).worlds, PAGE);
  return html`
    <section class="card" data-game="adventure">
      <h2>Worlds for the cat</h2>
      <p>
        Write a whole adventure for the cat in plain text, or upload one as a
        <code>.zork</code> file.
      </p>
      <a class="button" href="/workshop/worlds">Upload or write a world</a>
      ${await draftList(WORLD_FILE)} ${worlds.draw(worldRows)}
    </section>
  `;
}

function worldRows(worlds: WorldCard[]): TemplateResult {
  const rows = worlds.map(
    (world) =>
      html`<li>
        <span
          ><a href="/workshop/worlds/${world.id}">${world.title}</a>
          <small>${sizeOf(world)}</small></span
        >
      </li>`,
  );
  return html`<ul class="rows">
    ${rows}
  </ul>`;
}
