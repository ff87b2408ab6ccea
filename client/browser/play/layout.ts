import scroll from "icon:scroll-unfurled";
import { html, nothing, type TemplateResult } from "lit-html";
import { chatPanel, lastWord } from "../party/chat.ts";
import { partyGlance, partyPanel } from "../party/members.ts";
import { complaint, icon } from "../shell/parts.ts";
import { prompt } from "./prompt.ts";
import { results } from "./results.ts";
import { story } from "./story.ts";
import type { Table } from "./table.ts";
import { announcer, toolbar } from "./toolbar.ts";

export function layout(table: Table): TemplateResult {
  const { narrator, view, rules } = table;
  const { told, passages } = narrator;
  // A game with a tempo of its own keeps a log, whose last line matters most.
  const unread = view.tempo ? undefined : narrator.unread;
  const party = told.seats.length > 1;
  const hurry = () => narrator.state === "telling" && narrator.hurry();

  return html`
    ${toolbar(table)}
    <main
      class="table ${party ? "with-party" : ""}"
      data-state=${table.busy ? "busy" : narrator.state}
      data-turn=${told.turn}
    >
      <div class="picture" @click=${hurry}>${view.scene?.(told, table.helm)}</div>
      <div class="glance">
        ${party ? partyGlance(table) : view.glance?.(told)} ${drawerHandle(table, party)}
      </div>

      <section class="story" tabindex="0" aria-label="The story" @click=${hurry}>
        ${view.board?.(told)} ${story(passages, told.seats, unread)} ${results(told, view)}
      </section>
      <section class="prompt" tabindex="-1" aria-label="Your choices">
        ${lastWord(table)} ${complaint(table.trouble)} ${prompt(table)}
      </section>

      <div
        id="drawer"
        class="drawer ${table.drawerOpen ? "open" : ""}"
        tabindex="0"
        role="group"
        aria-label="Sheet"
      >
        ${rules.draw(told.game, passages)} ${party ? partyPanel(table) : nothing}
        ${told.size > 1 ? chatPanel(table) : nothing} ${view.sheet?.(told, table.helm)}
      </div>
      ${announcer(table)}
    </main>
  `;
}

function drawerHandle(table: Table, party: boolean): TemplateResult {
  const toggle = () => {
    table.drawerOpen = !table.drawerOpen;
    table.redraw();
  };
  return html`
    <button class="tool" aria-controls="drawer" aria-expanded=${table.drawerOpen} @click=${toggle}>
      ${icon(scroll)}${table.drawerOpen ? "Close" : party ? "Party" : "Sheet"}
    </button>
  `;
}
