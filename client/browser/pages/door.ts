import { html, nothing, type TemplateResult } from "lit-html";
import type { GameCard } from "../../../shared/protocol/session.ts";
import { doorway } from "../art/doorway.ts";

/** `knock` gets the number of seats. The door of a party game opens a lobby for all of them. */
export function door(
  { id, title, blurb, seats }: GameCard,
  knock: (seats: number) => void,
): TemplateResult {
  const party = seats.max > 1;
  return html`
    <div class="entrance" data-game=${id}>
      <button class="door" data-game=${id} @click=${() => knock(seats.max)}>
        ${doorway(id)}
        <span class="plaque">
          <span class="title">${title}</span>
          <span class="blurb">${blurb}</span>
          <span class="knock">${party ? "Gather a party" : "Play now"}</span>
        </span>
      </button>
      ${party && seats.min === 1 ? html`<button class="solo" @click=${() => knock(1)}>or go now, with bots</button>` : nothing}
    </div>
  `;
}
