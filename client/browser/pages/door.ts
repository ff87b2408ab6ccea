import { html, type TemplateResult } from "lit-html";
import type { GameCard } from "../../../shared/protocol/session.ts";
import { doorway } from "../art/doorway.ts";

export function door({ id, title, blurb, seats }: GameCard, knock: () => void): TemplateResult {
  const players = seats.max === 1 ? "1 player" : `${seats.min} to ${seats.max} players`;
  return html`
    <button class="door" data-game=${id} @click=${knock}>
      ${doorway(id)}
      <span class="plaque">
        <span class="title">${title}</span>
        <span class="blurb">${blurb}</span>
        <span class="knock">Play now · ${players}</span>
      </span>
    </button>
  `;
}
