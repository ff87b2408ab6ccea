import { readdirSync, readFileSync } from "node:fs";
import { openRoom } from "../../../../shared/games/expedition/language/checker.ts";
import { revisionOf, type Revision } from "./revision.ts";
import { precomputed } from "../../../plugins/precomputed.ts";

const FOLDER = new URL("../../../../shared/games/expedition/rooms/", import.meta.url);

/** The files of the rooms that come with the game. Each is named after its room's id. */
export function shippedRooms(): { id: string; xml: string }[] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith(".xml"))
    .sort()
    .map((file) => ({
      id: file.replace(/\.xml$/, ""),
      xml: readFileSync(new URL(file, FOLDER), "utf8"),
    }));
}

export const revisionOfShipped = (xml: string): Revision =>
  precomputed(xml, () => revisionOf(openRoom(xml)));
