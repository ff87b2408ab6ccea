import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../../shared/games/expedition/rooms/", import.meta.url);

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
