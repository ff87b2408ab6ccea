import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { counted } from "../../../../../shared/text/english.ts";
import type { RoomCard } from "../../../../../shared/games/expedition/protocol/rooms.ts";
import { percent } from "../../../../common/words.ts";
import type { Paged } from "../../../shell/paged.ts";

export const FLAGGED =
  "An admin has flagged this room. It is out of the library and the dungeons until an admin restores it.";

/** A room's figures in one line. */
export function standing(room: RoomCard): string {
  if (!room.published) return room.pending ? "Waiting for an admin" : "Draft";
  return [
    room.flagged && "Flagged",
    room.stars === null ? "Unrated" : `★ ${room.stars.toFixed(1)} from ${room.ratings}`,
    counted(room.plays, "play"),
    `${percent(room.successRate)} won${room.simulated ? " (simulated)" : ""}`,
    room.pending ? "changes wait for an admin" : room.draft && "unpublished changes",
  ]
    .filter(Boolean)
    .join(" · ");
}

export function roomRows<Room extends RoomCard>(
  rooms: Room[],
  extra?: (room: Room) => unknown,
): TemplateResult {
  const rows = repeat(
    rooms,
    ({ id }) => id,
    (room) => html`
      <li>
        <span
          ><a href="/workshop/${room.published || room.pending ? "rooms" : "edit"}/${room.id}"
            >${room.title}</a
          >
          <small>${standing(room)}</small></span
        >
        ${extra?.(room) ?? nothing}
      </li>
    `,
  );
  return html`<ul class="rows">
    ${rows}
  </ul>`;
}

export function ownRooms(list: Paged<RoomCard> | undefined): TemplateResult {
  return html`
    <section class="card">
      <h2>Your rooms</h2>
      ${
        list?.items.length
          ? list.draw((rooms) =>
              roomRows(rooms, ({ id }) => html`<a href="/workshop/edit/${id}">Edit</a>`),
            )
          : html`<p class="aside">None yet. <a href="/workshop/edit">Write your first</a>.</p>`
      }
    </section>
  `;
}
