import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Action } from "../../../shared/protocol/requests.ts";
import type { Choice, Input } from "../../../shared/protocol/story.ts";
import { splitChoices } from "../../common/sessions.ts";
import { percent } from "../../common/words.ts";
import type { GameView } from "../plugin/game-view.ts";
import { icon } from "../shell/parts.ts";
import { submitted } from "../shell/action.ts";

export type Choose = (action: Action) => Promise<unknown>;

/** More choices than this stand side by side, if they are short enough. */
const MAX_IN_ONE_COLUMN = 4;
const SHORT_LABEL = 28;

/** The choices that move the game on, and then the optional ones, set apart. */
export function choiceList(choices: Choice[], view: GameView, choose: Choose): TemplateResult {
  const { main, optional } = splitChoices(choices);
  const group = (some: Choice[]) =>
    html`<div class="choices ${isCompact(some) ? "compact" : ""}" ?hidden=${some.length === 0}>
      ${repeat(
        some,
        ({ id }) => id,
        (choice) => choiceControl(choice, view, choose),
      )}
    </div>`;
  const extras = html`<div class="optional" role="group" aria-label="Optional choices">
    <p class="aside">If you like</p>
    ${group(optional)}
  </div>`;
  return html`${group(main)}${optional.length > 0 ? extras : nothing}`;
}

function isCompact(choices: Choice[]): boolean {
  const isShort = ({ label, detail, input, odds }: Choice) =>
    label.length <= SHORT_LABEL && !detail && !input && odds === undefined;
  return choices.length > MAX_IN_ONE_COLUMN && choices.every(isShort);
}

function choiceControl(choice: Choice, view: GameView, choose: Choose): TemplateResult {
  const outline = view.choiceIcon?.(choice);
  const face = html`
    <kbd aria-hidden="true" ?hidden=${!choice.key}>${choice.key}</kbd>
    ${outline ? icon(outline) : nothing}
    <span class="words">
      <span class="label">${choice.label}</span>
      ${choice.detail ? html`<small>${choice.detail}</small>` : nothing}
    </span>
    ${oddsOf(choice)}
  `;
  if (choice.input) return inputChoice(choice, choice.input, face, choose);

  return html`
    <button
      class="choice"
      data-choice=${choice.id}
      ?data-repeats=${view.repeatable?.includes(choice.id)}
      aria-keyshortcuts=${choice.key || nothing}
      @click=${() => choose({ choice: choice.id })}
    >
      ${face}
    </button>
  `;
}

function oddsOf({ odds }: Choice): unknown {
  if (odds === undefined) return nothing;
  const outlook = odds >= 0.6 ? "good" : odds >= 0.45 ? "even" : "poor";
  return html`
    <span class="odds ${outlook}" .style=${`--odds: ${percent(odds)}`}>
      ${percent(odds)}<span class="unseen"> chance</span>
    </span>
  `;
}

function inputChoice({ id }: Choice, input: Input, face: TemplateResult, choose: Choose) {
  const send = submitted((field, form) => {
    const typed = field("typed");
    void choose(
      input.kind === "text" ? { choice: id, text: typed } : { choice: id, amount: Number(typed) },
    ).then((played) => played && form.reset());
  });
  const box =
    input.kind === "text"
      ? html`<input
          id="typed-${id}"
          name="typed"
          ?required=${!input.optional}
          maxlength="500"
          autocomplete="off"
          autocapitalize="off"
        />`
      : html`<input
          id="typed-${id}"
          name="typed"
          required
          type="number"
          min=${input.min}
          max=${input.max}
        />`;
  const suggestions = (input.kind === "text" ? input.suggestions : []).map(
    (text) =>
      html`<button type="button" class="chip" @click=${() => choose({ choice: id, text })}>
        ${text}
      </button>`,
  );

  return html`
    <form class="choice typing" data-choice=${id} @submit=${send}>
      <label for="typed-${id}">${face}</label>
      <span class="entry">${box}<button class="button primary">Enter</button></span>
      <span class="chips">${suggestions}</span>
    </form>
  `;
}
