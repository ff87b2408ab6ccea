import exitDoor from "icon:exit-door";
import ruleBook from "icon:rule-book";
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { isOver } from "../../words.ts";
import { icon, masthead, openDialog } from "../shell/parts.ts";
import type { Table } from "./table.ts";

export function toolbar(table: Table): TemplateResult {
  const { latest } = table.narrator;
  const own = latest.seats[latest.seat ?? -1];
  const toggleRule = () => {
    table.drawerOpen = !table.rules.open;
    void table.rules.toggle();
  };

  return masthead(
    html`
      <h1>${table.seating.replay ? "Replay: " : ""}${table.title || "Guildhall"}</h1>
      <span class="reconnecting" role="status">${table.connected ? nothing : "Reconnecting…"}</span>
      <button
        class="tool"
        ?hidden=${latest.status === "lobby"}
        aria-pressed=${table.rules.open}
        @click=${toggleRule}
      >
        ${icon(ruleBook)}<span class="wide-word">Show the rule</span>
      </button>
      ${own && !own.left && !isOver(latest) ? leaving(table) : nothing}
    `,
    table.seating.framed,
  );
}

function leaving(table: Table): TemplateResult {
  const { seats, status } = table.narrator.latest;
  const alone = seats.filter(({ bot }) => !bot).length === 1;
  const verb = alone && status !== "lobby" ? "Give up" : "Leave";
  const consequence = alone
    ? "It ends for good. To take a break, just close the page: your place is kept."
    : status === "lobby"
      ? "Your seat is freed. The invite link will let you back in."
      : "A bot takes your seat until you come back.";

  return html`
    <button class="tool" @click=${() => openDialog("leaving")}>
      ${icon(exitDoor)}<span class="wide-word">${verb}</span>
    </button>
    <dialog id="leaving" class="card" aria-labelledby="leaving-title">
      <form method="dialog">
        <h2 id="leaving-title">${verb} this game?</h2>
        <p>${consequence}</p>
        <div class="buttons">
          <button class="button primary">Stay</button>
          <button class="button" @click=${table.leave}>${verb}</button>
        </div>
      </form>
    </dialog>
  `;
}

export function announcer({ announced }: Table): TemplateResult {
  const lines = repeat(
    announced,
    (line) => line,
    ({ text }) => html`<p>${text}</p>`,
  );
  return html`<div class="unseen" aria-live="polite">${lines}</div>`;
}
