import { readXml } from "../../../../../shared/games/expedition/language/xml.ts";
import type { RoomPage } from "../../../../../shared/games/expedition/protocol/rooms.ts";
import type { FileKind, Saved } from "../../../editor/file-kind.ts";
import { expedition } from "../rooms/server.ts";

export interface SavedRoom extends Saved {
  /** What others play. */
  published: string | undefined;
  flagged: boolean;
  /** A text of it waits for an admin. */
  pending?: boolean;
}

/** Saving a room keeps a draft on the server, and leaves its published text in play. */
export const ROOM_FILE: FileKind<SavedRoom> = {
  noun: "room",
  path: "/workshop/edit",
  extension: "xml",
  titleOf(xml) {
    const root = readXml(xml);
    const title = "severity" in root ? /title="([^"]*)"/.exec(xml)?.[1] : root.attributes.title;
    return title?.trim() || "Untitled";
  },

  read: (id) => expedition.room(id).then(savedRoom),
  create: (xml, key) =>
    expedition.saveRoom({ xml, draft: true }, undefined, { key }).then(savedRoom),
  update: ({ id, etag }, xml) =>
    expedition.saveRoom({ xml, draft: true }, id, { etag }).then(savedRoom),
  delete: (id) => expedition.deleteRoom(id),
};

export const publishRoom = ({ id, etag }: Saved, xml: string): Promise<SavedRoom> =>
  expedition.saveRoom({ xml }, id, { etag }).then(savedRoom);

export function savedRoom({
  id,
  etag,
  xml,
  flagged,
  pending,
  published,
  publishedXml,
}: RoomPage): SavedRoom {
  return {
    id,
    etag,
    text: xml,
    flagged,
    pending,
    published: published ? (publishedXml ?? xml) : undefined,
  };
}
