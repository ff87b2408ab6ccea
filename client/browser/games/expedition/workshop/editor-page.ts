import { html, render } from "lit-html";
import { whoAmI } from "../../../account/me.ts";
import { isGone } from "../../../editor/file-kind.ts";
import { workshopHeading } from "../../../editor/layout.ts";
import { draftInAddress, OpenFile, type Opening } from "../../../editor/open-file.ts";
import { failureNotice } from "../../../shell/parts.ts";
import { setTitle, type Page } from "../../../shell/router.ts";
import { expedition } from "../rooms/server.ts";
import { mountRoomEditor } from "./room-editor.ts";
import { ROOM_FILE, savedRoom, type SavedRoom } from "./room-file.ts";
import { STARTERS } from "./starters.ts";

export const page: Page = (outlet, leaving, id) => {
  setTitle("Writing a room");
  Promise.all([open(id), expedition.roomWords().catch(() => ({ tags: [] }))]).then(
    ([opening, { tags }]) =>
      leaving.aborted ||
      mountRoomEditor(outlet, leaving, new OpenFile(ROOM_FILE, opening, leaving), tags),
    (error: unknown) =>
      render(html`${workshopHeading()}${failureNotice("Not in the ledger", error)}`, outlet),
  );
};

/** Somebody else's room opens as a remix: a copy that becomes the visitor's own when it is saved. */
async function open(id: string): Promise<Opening<SavedRoom>> {
  const query = new URLSearchParams(location.search);
  const source = id || query.get("remix");
  const me = await whoAmI();
  const draft = draftInAddress(ROOM_FILE);
  const room = await (source ? expedition.room(source) : undefined)?.catch((error: unknown) => {
    if (!draft || !isGone(error)) throw error;
  });

  if (id && me && room?.author?.id === me.id) return { saved: savedRoom(room) };
  if (draft) return { draft };
  if (!room)
    return { starter: (STARTERS[query.get("starter") ?? ""] ?? STARTERS.blank)?.xml ?? "" };
  const xml = room.publishedXml ?? room.xml;
  return { starter: `${xml.trimEnd()}\n<!-- Remixed from the room ${room.id}. -->\n` };
}
