import { html, type TemplateResult } from "lit-html";
import type { Snapshot } from "../../../shared/protocol/session.ts";
import type { Choice } from "../../../shared/protocol/story.ts";
import { percent } from "../../common/words.ts";
import { parseLine } from "../../terminal/parse-line.ts";
import { isLetter } from "../input/keys.ts";
import type { Controller, GameView } from "../plugin/game-view.ts";
import { clearNote, showNote } from "../shell/note.ts";
import "./terminal.css";

/** The same game with no picture, whose choices are listed as text and typed at a prompt. */
export function asTerminal(view: GameView): GameView {
  return {
    ...view,
    scene: undefined,
    again: view.again ?? "Another go",
    choices: ({ choices }) =>
      html`<ul class="menu">
        ${choices.map(menuLine)}
      </ul>`,
    entry: commandLine,
    // A key that is pressed anywhere on the page is the start of a line.
    press({ key }) {
      const box = commandBox();
      if (isLetter(key)) box?.focus();
      return isLetter(key) && box !== null;
    },
  };
}

const commandBox = () => document.querySelector<HTMLInputElement>("#command");

function menuLine({ key, id, label, detail, odds, input }: Choice): TemplateResult {
  return html`<li>
    <b>${input ? "" : `${key} `}${id}</b>
    <span>
      ${label}${odds === undefined ? "" : ` (${percent(odds)})`} <small>${detail}</small>
    </span>
  </li>`;
}

function commandLine(told: Snapshot, controller: Controller<Snapshot["view"]>): TemplateResult {
  function send(event: SubmitEvent): void {
    event.preventDefault();
    const box = commandBox();
    const line = box?.value.trim();
    // What is typed ahead stays in the box until its choices have been shown.
    if (!box || !line || controller.telling()) return controller.hurry();

    const parsed = parseLine(line, told.choices);
    const ids = told.choices.map(({ id }) => id);
    if ("action" in parsed && ids.some((id) => id === parsed.action.choice)) {
      box.value = "";
      clearNote(box);
      return void controller.choose(parsed.action);
    }
    box.select();
    const lacking = "incomplete" in parsed ? parsed.incomplete.detail : undefined;
    showNote(box, "refused", lacking ?? `Type one of: ${ids.join(", ")}.`);
  }

  return html`
    <form class="command-line" @submit=${send}>
      <label for="command"
        >&gt;<span class="unseen">Type a choice, by its number or its word</span></label
      >
      <input
        id="command"
        name="command"
        data-autofocus
        placeholder="a number or a word, then Enter"
        maxlength="500"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="go"
      />
    </form>
  `;
}
