import { html, type TemplateResult } from "lit-html";
import type {
  ExpeditionView,
  RoomView,
} from "../../../../shared/games/expedition/protocol/session.ts";
import { percent } from "../../../common/words.ts";
import { icon } from "../../shell/parts.ts";
import { pictureOf } from "./rooms/pictures.ts";

const OUTCOMES = { success: "won", failure: "lost" };

function standingOf({ phase, at }: ExpeditionView, { outcome }: RoomView, index: number): string {
  if (outcome) return OUTCOMES[outcome];
  return phase === "delving" && index === at ? "here" : "ahead";
}

/** The dungeon as a string of beads, with the party's place on it. */
export function trail(view: ExpeditionView): TemplateResult {
  const beads = view.rooms.map((room, index) => {
    const standing = standingOf(view, room, index);
    return html`
      <li class="bead ${standing}" title="${room.title}: ${standing}">
        ${icon(pictureOf(room.picture))}<span class="unseen">${room.title}: ${standing}</span>
      </li>
    `;
  });
  return html`<ol class="trail" aria-label="The route">
    ${beads}
  </ol>`;
}

/** The rooms by name, with how often parties win each. */
export function roomList(view: ExpeditionView): TemplateResult {
  const rows = view.rooms.map(
    (room, index) => html`
      <li>
        <span class="bead ${standingOf(view, room, index)}">${icon(pictureOf(room.picture))}</span>
        <span class="name"
          >${room.outcome && room.id !== "trial" ? html`<a href="/workshop/rooms/${room.id}" target="_blank">${room.title}</a>` : room.title}</span
        >
        <small
          >${room.outcome ? OUTCOMES[room.outcome] : `${percent(room.successRate)}${room.simulated ? "*" : ""}`}</small
        >
      </li>
    `,
  );
  const simulated = view.rooms.some((room) => room.simulated && !room.outcome);
  return html`
    <section class="card room-list ${view.phase}">
      <small class="aside" ?hidden=${view.rooms.every(({ outcome }) => outcome)}>
        How often parties win each room.
        <span ?hidden=${!simulated}
          >* Simulated<span class="fine">, until ten real parties have tried it</span>.</span
        >
      </small>
      <ol aria-label="The rooms">
        ${rows}
      </ol>
    </section>
  `;
}
