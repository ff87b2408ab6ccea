import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { addressedIn, isTalk, suggestionsIn } from "../../../games/donjon/creatures.ts";
import type { DonjonController } from "./stage.ts";

type Say = (text: string) => unknown;

/** The question or the terms that wait for an answer, with the answers to tap. */
export function openQuestion(controller: DonjonController, say: Say): unknown {
  const { view, choices } = controller.latest();
  const asker = addressedIn(view);
  if (!asker?.asks || !choices.some(isTalk)) return nothing;

  const terms = "terms" in asker && asker.terms;
  return html`<div class="asked ${controller.telling() ? "stale" : ""}">
    <p>
      ${
        terms
          ? html`<strong>${asker.name}'s terms:</strong> <b class="terms">${terms}</b>`
          : html`<strong>${asker.name} asks:</strong> <i>${asker.asks.text}</i>`
      }
    </p>
    ${lines("Your answer", suggestionsIn(view, choices).answers, say)}
  </div>`;
}

/** What else is worth saying now. */
export function otherLines(controller: DonjonController, say: Say): unknown {
  const { view, choices } = controller.latest();
  const { others } = suggestionsIn(view, choices);
  if (others.length === 0) return nothing;
  return html`<div class="suggested ${controller.telling() ? "stale" : ""}">
    ${lines("Things to say", others, say)}
  </div>`;
}

function lines(name: string, texts: string[], say: Say): TemplateResult {
  // The focus stays in the box, or the next sentence would be taken for orders.
  const keepFocus = (event: Event) => event.preventDefault();
  return html`<div class="chips" role="group" aria-label=${name}>
    ${repeat(
      texts,
      (text) => text,
      (text) =>
        html`<button class="chip" @mousedown=${keepFocus} @click=${() => say(text)}>
          ${text}
        </button>`,
    )}
  </div>`;
}
