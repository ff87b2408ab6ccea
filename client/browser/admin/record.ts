import { html } from "lit-html";
import type { AdminAct } from "../../api/index.ts";
import type { DeskTab } from "../plugin/game-sections.ts";
import { loadPaged, pagesOf } from "../shell/paged.ts";
import { admin, PAGE } from "./server.ts";
import { when } from "./time.ts";

const row = ({ at, admin: by, text }: AdminAct) =>
  html`<li>
    <span>${text}<small>${by.name} · ${when(at)}</small></span>
  </li>`;

export const recordTab: DeskTab = {
  title: "Record",
  async load() {
    const list = await loadPaged(
      pagesOf("entries", (offset) => admin.log({ offset, limit: PAGE })),
      (act) => JSON.stringify(act),
    );
    return () => html`
      <section class="card" aria-label="Record">
        <h2>What admins have done</h2>
        <p class="aside" ?hidden=${list.items.length > 0}>Nothing yet.</p>
        ${list.draw(
          (acts) =>
            html`<ul class="rows">
              ${acts.map(row)}
            </ul>`,
        )}
      </section>
    `;
  },
};
