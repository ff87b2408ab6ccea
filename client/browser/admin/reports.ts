import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { OpenReport } from "../../api/index.ts";
import { portrait } from "../art/portraits.ts";
import type { DeskTab } from "../plugin/game-sections.ts";
import type { Loader } from "../shell/loader.ts";
import { loadPaged, pagesOf } from "../shell/paged.ts";
import { chatAddress, removeChip } from "./games.ts";
import { firmTools, marksOf } from "./player-tools.ts";
import { playerAddress } from "./players.ts";
import { admin } from "./server.ts";
import { when } from "./time.ts";

/** Its list is fetched whichever tab is open, for the count. */
export async function reportsTab(): Promise<DeskTab> {
  const list = await loadPaged(
    pagesOf("reports", (offset) => admin.reports({ offset, limit: 50 })),
    ({ id }) => id,
  );
  const draw = (loader: Loader) => html`
    <p class="card aside" ?hidden=${list.items.length > 0}>
      Nobody has reported a name or a line of chat. Put the kettle on.
    </p>
    ${list.draw((reports) =>
      repeat(
        reports,
        ({ id }) => id,
        (one) => card(one, loader),
      ),
    )}
  `;
  return { title: "Reports", waiting: list.items.length, load: async () => draw };
}

function card(report: OpenReport, loader: Loader): unknown {
  const { id, kind, text, player, session, seq, removed, count, by, at } = report;
  const title = kind === "name" ? "A name or portrait" : "A line of chat";
  const lineTools = session &&
    seq && [
      removed ? nothing : removeChip(session, seq, text, loader),
      html`<a class="chip" href=${chatAddress(session)}>Read the chat</a>`,
    ];

  return html`
    <article class="card report-card" aria-label="${title}: ${text}">
      <h2>${title} <small>${when(at)}</small></h2>
      <blockquote>
        ${text} ${removed ? html`<span class="mark">removed</span>` : nothing}
      </blockquote>
      ${
        player
          ? html`<p class="whose">
              ${portrait(player)}<span
                ><a href=${playerAddress(player.id)}>${player.name}</a>${marksOf(player)}</span
              >
            </p>`
          : html`<p class="aside">It is no longer known whose this was.</p>`
      }
      <ul class="reporters">
        ${by.map(({ name, reason }) => html`<li>Reported by ${name}${reason ? html`: <q>${reason}</q>` : nothing}</li>`)}
        <li ?hidden=${count <= by.length}>And by ${count - by.length} more</li>
      </ul>
      <div class="chips" data-one-at-a-time>
        ${lineTools ?? nothing} ${player ? firmTools(player, loader) : nothing}
        <button class="chip apart" @click=${loader.action(() => admin.closeReport(id))}>
          Close report
        </button>
      </div>
    </article>
  `;
}
