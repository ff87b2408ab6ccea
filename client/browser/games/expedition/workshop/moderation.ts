import { html, nothing, type TemplateResult } from "lit-html";
import type { Profile } from "../../../../../shared/protocol/player.ts";
import type { RoomCard } from "../../../../../shared/games/expedition/protocol/rooms.ts";
import { deleteFile } from "../../../editor/file-kind.ts";
import { askToDelete } from "../../../editor/questions.ts";
import { action } from "../../../shell/action.ts";
import type { Loader } from "../../../shell/loader.ts";
import { expedition } from "../rooms/server.ts";
import { ROOM_FILE } from "./room-file.ts";

/** Deleting, for a room's author; and flagging too, for an admin. */
export function moderation(
  room: RoomCard,
  me: Profile,
  loader: Loader,
  afterDeleting = loader.reload,
): TemplateResult {
  const flag = loader.action(() => expedition.flagRoom(room.id, !room.flagged));
  const erase = action(async () => {
    if (await askToDelete(room.title, () => deleteFile(ROOM_FILE, room.id))) afterDeleting();
  });
  return html`
    ${me.admin && room.published ? html`<button class="chip" @click=${flag}>${room.flagged ? "Restore" : "Flag"}</button>` : nothing}
    <button class="chip" @click=${erase}>Delete</button>
  `;
}
