import { html, nothing, type TemplateResult } from "lit-html";
import type { Chapter, GameCard } from "../../../shared/protocol/session.ts";
import { defaultSeats } from "../../common/sessions.ts";
import { hueStyle } from "../art/game-colour.ts";
import { action } from "../shell/action.ts";
import { doorway } from "./doorway.ts";

/**
 * `onEnter` gets the number of seats, and a chapter's options. A game that needs company, or has bots to fill a party, opens on a
 * lobby. Any other is played at once, with the lobby as the second way in.
 */
export function door(
  game: GameCard,
  onEnter: (seats: number, options?: Chapter["options"]) => Promise<unknown>,
): TemplateResult {
  const { id, title, blurb, seats, bots, chapters = [] } = game;
  const [first, second] = bots ? [seats.max, seats.min] : [defaultSeats(game), seats.max];
  const other = html`<button class="solo" @click=${action(() => onEnter(second))}>
    ${bots ? "or go now, with bots" : "or gather a party"}
  </button>`;
  const range = html`<span class="seat-range"
    >for ${seats.min < seats.max ? `${seats.min} to ` : ""}${seats.max} players</span
  >`;
  return html`
    <div class="entrance" data-game=${id} .style=${hueStyle(id)}>
      <button class="door" data-game=${id} @click=${action(() => onEnter(first))}>
        ${doorway(id)}
        <span class="plaque">
          <span class="title">${title}</span>
          <span class="blurb">${blurb}</span>
          <span class="knock">${first > 1 ? "Gather a party" : "Play now"}</span>
        </span>
      </button>
      <div class="other-ways">
        ${first !== second ? other : seats.min > 1 ? range : nothing}
        ${chapters.map(({ title, options }) => html`<button class="chapter" @click=${action(() => onEnter(first, options))}>${title}</button>`)}
      </div>
    </div>
  `;
}
