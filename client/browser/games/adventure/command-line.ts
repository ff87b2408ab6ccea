import { html, nothing, type TemplateResult } from "lit-html";
import type { AdventureView } from "../../../../shared/games/adventure/protocol/session.ts";
import type { Action } from "../../../../shared/protocol/requests.ts";
import type { SnapshotOf } from "../../../../shared/protocol/session.ts";
import type { Choice } from "../../../../shared/protocol/story.ts";
import { COMPASS } from "../../../games/adventure/compass.ts";
import { completions } from "../../../games/adventure/completion.ts";
import { percent } from "../../../common/words.ts";
import { submitted } from "../../shell/action.ts";
import { recall, remember } from "../../shell/storage.ts";
import type { Controller } from "../../plugin/game-view.ts";

const LINES_REMEMBERED = 100;

const history = (recall("commands") ?? "").split("\n").filter(Boolean);
/** Where the up and down keys have got to in the history, and the line that they left. */
const browsing = { back: 0, draft: "" };

export const commandBox = (): HTMLInputElement | null => document.querySelector("#command");

export function commandLine(
  _told: SnapshotOf<AdventureView, unknown>,
  controller: Controller<AdventureView, unknown>,
): TemplateResult {
  // A quick player is ahead of the story, and acts in the room that it has yet to reach.
  const { view, choices } = controller.latest();
  const finishes = completions(commandBox()?.value ?? "", view);
  const ways = choices.filter(({ id }) => view.exits.some(({ direction }) => direction === id));
  const usual = choices.filter((choice) => !choice.input && !ways.includes(choice));
  // With a chaser behind the cat, the ways to escape it come first.
  const deeds = view.chasedBy
    ? usual.toSorted((a, b) => Number(b.optional ?? 0) - Number(a.optional ?? 0))
    : usual;
  const asides = choices.flatMap(({ input }) => (input?.kind === "text" ? input.suggestions : []));

  function fill(line: string): void {
    const box = commandBox();
    if (box) box.value = line;
    box?.focus();
    controller.redraw();
  }

  async function play(action: Action): Promise<boolean> {
    const played = await controller.send(action);
    // On a phone the rows scroll sideways, and the new place's chips begin at the left.
    for (const row of document.querySelectorAll(".ways, .deeds")) row.scrollLeft = 0;
    return played;
  }

  const send = submitted((field) => {
    const text = field("command");
    if (!text) return controller.hurry();
    if (history.at(-1) !== text) history.push(text);
    remember("commands", history.slice(-LINES_REMEMBERED).join("\n"));
    browsing.back = 0;
    fill("");
    // A line that was not played comes back, unless the next is already being typed.
    void play({ text }).then((played) => played || commandBox()?.value || fill(text));
  });

  function press(event: KeyboardEvent): void {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const [finish] = finishes;
    if (step) fill(browse(step));
    else if (event.key === "Tab" && !event.shiftKey && finish) fill(`${finish} `);
    else return;
    event.preventDefault();
  }

  const chip = (label: unknown, tap: () => void, kind = "") =>
    html`<button type="button" class="chip ${kind}" @click=${tap}>${label}</button>`;
  const tap = (choice: string) => () => void play({ choice });

  return html`
    <div class="chips ways" role="group" aria-label="Ways out">
      ${ways.map((way) => chip(wayLabel(way, view), tap(way.id), "way"))}
    </div>
    <div
      class="chips deeds"
      role="group"
      aria-label=${finishes.length > 0 ? "Completions" : "Things to do"}
    >
      ${
        finishes.length > 0
          ? finishes.map((line) => chip(line, () => fill(`${line} `), "finish"))
          : [
              ...deeds.map(({ id, label, odds, optional }) =>
                chip(
                  odds ? `${label} (${percent(odds)})` : label,
                  tap(id),
                  optional ? "extra" : "",
                ),
              ),
              ...asides.map((text) => chip(text, () => void play({ text }), "quiet")),
            ]
      }
    </div>
    <form class="entry" @submit=${send}>
      <input
        id="command"
        name="command"
        data-autofocus
        aria-label="What do you do?"
        placeholder="What do you do?"
        maxlength="500"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="go"
        @input=${controller.redraw}
        @keydown=${press}
      />
      <button class="button primary">Do it</button>
    </form>
  `;
}

function browse(step: number): string {
  if (browsing.back === 0) browsing.draft = commandBox()?.value ?? "";
  browsing.back = Math.max(0, Math.min(history.length, browsing.back + step));
  return history[history.length - browsing.back] ?? browsing.draft;
}

function wayLabel({ id, label }: Choice, { exits }: AdventureView): TemplateResult {
  const exit = exits.find(({ direction }) => direction === id);
  const note = exit?.locked ? "shut" : exit?.to;
  return html`<span aria-hidden="true">${COMPASS.get(id)?.arrow}</span> ${label}
    ${note ? html`<small>${note}</small>` : nothing}`;
}
