import { html, nothing, type TemplateResult } from "lit-html";
import type { Profile } from "../../../../../shared/protocol/player.ts";
import type { RoomCard } from "../../../../../shared/games/expedition/protocol/rooms.ts";
import type { Loader } from "../../../shell/loader.ts";
import { expedition } from "../rooms/server.ts";

/** Deleting, for a room's author; and flagging too, for an admin. */
export function moderation(
  room: RoomCard,
  me: Profile,
  loader: Loader,
  afterDeleting?: () => void,
): TemplateResult {
  const flag = () => loader.run("moderation", () => expedition.flagRoom(room.id, !room.flagged));
  const erase = () => {
    if (confirm(`Delete ‘${room.title}’ for good?`))
      loader.run("moderation", () => expedition.deleteRoom(room.id).then(afterDeleting));
  };
  return html`
    <span class="chips">
      ${me.admin ? html`<button class="chip" @click=${flag}>${room.flagged ? "Restore" : "Flag"}</button>` : nothing}
      <button class="chip" @click=${erase}>Delete</button>
    </span>
  `;
}
