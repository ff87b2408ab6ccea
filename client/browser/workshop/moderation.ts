import { html, nothing, type TemplateResult } from "lit-html";
import type { Profile } from "../../../shared/protocol/player.ts";
import type { RoomCard } from "../../../shared/games/expedition/protocol/rooms.ts";
import type { Desk } from "../shell/loading.ts";
import { api } from "../shell/server.ts";

/** Deleting, for a room's author; and flagging too, for an admin. */
export function moderation(
  room: RoomCard,
  me: Profile,
  desk: Desk,
  afterDeleting?: () => void,
): TemplateResult {
  const flag = () => desk.run("moderation", () => api.flag(room.id, !room.flagged));
  const erase = () => {
    if (confirm(`Delete ‘${room.title}’ for good?`))
      desk.run("moderation", () => api.deleteRoom(room.id).then(afterDeleting));
  };
  return html`
    <span class="chips">
      ${me.admin ? html`<button class="chip" @click=${flag}>${room.flagged ? "Restore" : "Flag"}</button>` : nothing}
      <button class="chip" @click=${erase}>Delete</button>
    </span>
  `;
}
