import { html, nothing, type TemplateResult } from "lit-html";
import type { GameCard } from "../../../shared/protocol/session.ts";
import { doorway } from "../art/doorway.ts";

/**
 * `knock` gets the number of seats. A game that needs a full table opens its door on a lobby. Any
 * other is played at once, with the lobby as the second way in.
 */
export function door(
  { id, title, blurb, seats, bots }: GameCard,
  knock: (seats: number) => void,
): TemplateResult {
  const [first, second] = bots ? [seats.max, seats.min] : [seats.min, seats.max];
  const other = html`<button class="solo" @click=${() => knock(second)}>
    ${bots ? "or go now, with bots" : "or gather a party"}
  </button>`;
  return html`
    <div class="entrance" data-game=${id}>
      <button class="door" data-game=${id} @click=${() => knock(first)}>
        ${doorway(id)}
        <span class="plaque">
          <span class="title">${title}</span>
          <span class="blurb">${blurb}</span>
          <span class="knock">${first > 1 ? "Gather a party" : "Play now"}</span>
        </span>
      </button>
      ${first === second ? nothing : other}
    </div>
  `;
}
