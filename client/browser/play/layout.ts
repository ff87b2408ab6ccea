import exitDoor from "icon:exit-door";
import ruleBook from "icon:rule-book";
import scroll from "icon:scroll-unfurled";
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { isOver } from "../../words.ts";
import type { GameView } from "../games/views.ts";
import { copy } from "../shell/clipboard.ts";
import { complaint, icon, masthead, openDialog } from "../shell/parts.ts";
import { choiceList, type Choose } from "./choices.ts";
import type { Narrator } from "./narrator.ts";
import { boast, results } from "./results.ts";
import type { RulePanel } from "./rule-panel.ts";
import { story } from "./story.ts";

/** All that the play page shows, and all that it can ask for. */
export interface Table {
  framed: boolean;
  title: string;
  view: GameView;
  narrator: Narrator;
  rules: RulePanel;
  announced: { text: string }[];
  drawerOpen: boolean;
  busy: boolean;
  trouble?: string;
  redraw: () => void;
  choose: Choose;
  playAgain: () => void;
  leave: () => void;
}

export function layout(table: Table, connected: boolean): TemplateResult {
  const { narrator, view, rules } = table;
  const { told, passages } = narrator;
  const hurry = () => narrator.state === "telling" && narrator.hurry();

  return html`
    ${masthead(toolbar(table, connected), table.framed)}
    <main class="table" data-state=${table.busy ? "busy" : narrator.state} data-turn=${told.turn}>
      <div class="picture" @click=${hurry}>${view.scene?.(told)}</div>
      <div class="glance">${view.glance?.(told)} ${drawerHandle(table)}</div>

      <section class="story" tabindex="0" aria-label="The story" @click=${hurry}>
        ${story(passages)} ${results(told, view)}
      </section>
      <section class="prompt" tabindex="-1" aria-label="Your choices">
        ${complaint(table.trouble)} ${prompt(table)}
      </section>

      <div
        id="drawer"
        class="drawer ${table.drawerOpen ? "open" : ""}"
        tabindex="0"
        role="group"
        aria-label="Sheet"
      >
        ${rules.draw(told.game, passages)} ${view.sheet?.(told)}
      </div>
      <div class="unseen" aria-live="polite">
        ${repeat(
          table.announced,
          (line) => line,
          ({ text }) => html`<p>${text}</p>`,
        )}
      </div>
    </main>
  `;
}

function toolbar(table: Table, connected: boolean): TemplateResult {
  const { told } = table.narrator;
  const toggleRule = () => {
    table.drawerOpen = !table.rules.open;
    void table.rules.toggle();
  };

  return html`
    <h1>${table.title || "Guildhall"}</h1>
    <span class="reconnecting" role="status">${connected ? nothing : "Reconnecting…"}</span>
    <button class="tool" aria-pressed=${table.rules.open} @click=${toggleRule}>
      ${icon(ruleBook)}<span class="wide-word">Show the rule</span>
    </button>
    ${told.seat === null || isOver(told) ? nothing : leaving(table)}
  `;
}

function leaving(table: Table): TemplateResult {
  return html`
    <button class="tool" @click=${() => openDialog("leaving")}>
      ${icon(exitDoor)}<span class="wide-word">Give up</span>
    </button>
    <dialog id="leaving" class="card" aria-labelledby="leaving-title">
      <form method="dialog">
        <h2 id="leaving-title">Give up this game?</h2>
        <p>It ends for good. To take a break, just close the page: your place is kept.</p>
        <div class="buttons">
          <button class="button primary">Play on</button>
          <button class="button" @click=${table.leave}>Give up</button>
        </div>
      </form>
    </dialog>
  `;
}

function drawerHandle(table: Table): TemplateResult {
  const toggle = () => {
    table.drawerOpen = !table.drawerOpen;
    table.redraw();
  };
  return html`
    <button class="tool" aria-controls="drawer" aria-expanded=${table.drawerOpen} @click=${toggle}>
      ${icon(scroll)}${table.drawerOpen ? "Close" : "Sheet"}
    </button>
  `;
}

function prompt(table: Table): unknown {
  const { narrator } = table;
  const { told } = narrator;
  const hurry = () => narrator.hurry();

  if (narrator.state === "telling") {
    return html`<button class="hurry" @click=${hurry}>Any key or tap finishes the passage</button>`;
  }
  if (narrator.state === "paused") {
    return html`<button class="button primary onward" @click=${hurry}>
      Continue <kbd aria-hidden="true">Enter</kbd>
    </button>`;
  }
  if (isOver(told)) return afterwards(table);
  if (told.seat === null) {
    return html`<p class="aside">
      You are watching ${told.seats.map(({ name }) => name).join(", ")}.
    </p>`;
  }
  return choiceList(told.choices, table.view, table.choose);
}

function afterwards({ narrator: { told }, title, framed, playAgain }: Table): TemplateResult {
  const share = (event: Event) => void copy(boast(told, title), event);
  return html`
    <div class="buttons">
      <button class="button primary" @click=${playAgain}>
        ${told.seat === null ? "Try it yourself" : "Another go"}
      </button>
      ${told.result ? html`<button class="button" @click=${share}>Copy result</button>` : nothing}
      ${framed ? nothing : html`<a class="button" href="/">The hall</a>`}
    </div>
  `;
}
