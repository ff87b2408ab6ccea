import { html, nothing, type TemplateResult } from "lit-html";
import type { Choice } from "../../../../shared/protocol/story.ts";
import { percent } from "../../../common/words.ts";

const SPOKEN = ["talk", "interject", "gold", "vow", "recruit", "swap", "chat"];
/** What a player taps again and again without looking up. */
const REPEATABLE = ["attack", "all"];

export function button(
  { id, key, label, odds, detail }: Choice,
  choose: () => void,
): TemplateResult {
  return html`
    <button
      class="order ${SPOKEN.includes(id) ? "spoken" : ""}"
      data-choice=${id}
      ?data-repeats=${REPEATABLE.includes(id)}
      aria-keyshortcuts=${key.length === 1 ? key : nothing}
      title=${detail ?? nothing}
      @click=${choose}
    >
      ${key.length === 1 ? html`<kbd aria-hidden="true">${key.toUpperCase()}</kbd>` : nothing}
      <span
        >${label}
        ${odds === undefined ? nothing : html`<b>${percent(odds)}</b>`}${detail ? html`<small>${detail}</small>` : nothing}</span
      >
    </button>
  `;
}

/** Opens a group of choices. Their own keys work without it, and are shown. */
export function opener(
  id: string,
  title: string,
  choices: Choice[],
  open: () => void,
): TemplateResult {
  const keys = choices.flatMap(({ key }) => (key.length === 1 ? key.toUpperCase() : []));
  return html`<button class="order opener" data-group=${id} @click=${open}>
    <span>${title} <span aria-hidden="true">▸</span></span>
    ${keys.length > 0 ? html`<kbd aria-hidden="true">${keys.join(" ")}</kbd>` : nothing}
  </button>`;
}

/** What a party that had more could do. */
export const barred = ({ label, why }: { label: string; why: string }): TemplateResult =>
  html`<p class="order barred">
    <span>${label}<small>${why}</small></span>
  </p>`;
