import { html, nothing, type TemplateResult } from "lit-html";
import type { Table } from "../play/table.ts";
import { submitted } from "../shell/parts.ts";
import { api } from "../shell/server.ts";

const LINES_SHOWN = 100;

export function chatPanel(table: Table): TemplateResult {
  const { chat, latest } = table.narrator;
  const lines = chat.slice(-LINES_SHOWN).map(({ text }) => html`<p>${text}</p>`);

  const say = submitted(async (field, form) => {
    const text = field("text");
    const box = form.querySelector("input");
    if (!box || text === "") return;
    box.value = "";
    if (!(await table.attempt(() => api.chat(latest.id, text)))) box.value ||= text;
  });

  return html`
    <section class="card chat" aria-label="Chat">
      <div class="lines" tabindex="0" role="group" aria-label="What has been said">
        <div>
          ${lines.length > 0 ? lines : html`<p class="aside">Nobody has blamed anybody yet.</p>`}
        </div>
      </div>
      <form class="entry" ?hidden=${latest.seat === null} @submit=${say}>
        <input
          name="text"
          maxlength="500"
          autocomplete="off"
          aria-label="Say something"
          placeholder="Say something"
        />
        <button class="button">Say</button>
      </form>
    </section>
  `;
}

/** On a phone the chat is in the drawer, so its newest line is shown above the choices. */
export function lastWord(table: Table): TemplateResult | typeof nothing {
  const line = table.narrator.chat.at(-1);
  if (
    !line ||
    table.drawerOpen ||
    table.narrator.latest.turn - line.turn > table.narrator.latest.size
  )
    return nothing;

  const open = () => {
    table.drawerOpen = true;
    table.redraw();
  };
  return html`<button class="last-word" @click=${open}>${line.text}</button>`;
}
