import type { Documents } from "../../../shared/engine/game.ts";
import { openRoom } from "../../../shared/games/expedition/language/checker.ts";
import { prospectsOf } from "../../../shared/games/expedition/language/prospects.ts";
import type { Room } from "../../../shared/games/expedition/language/room.ts";
import type { Library } from "../../../shared/games/expedition/rules/state.ts";
import { LruCache } from "../../platform/lru-cache.ts";
import { documentsOf } from "../../platform/store/documents.ts";
import type { Store } from "../../platform/store/store.ts";
import { giveWay } from "../../platform/pacing.ts";

/** In characters of XML: about 2,000 ordinary rooms, or 128 of the largest. */
const CACHED = 8 * 1024 * 1024;

/** By hash, so that sessions share them. */
const opened = new LruCache<Room>(CACHED);

/** Reads and studies those that are not in the cache, giving way to other work between them. One that has just been replaced is left out. */
export async function loadRooms(
  store: Store,
  hashes: string[],
): Promise<Map<string, Room | undefined>> {
  const rooms = new Map(hashes.map((hash) => [hash, opened.get(hash)]));
  const documents = hashes.filter((hash) => !rooms.get(hash));
  for (const [hash, xml] of Object.entries(await documentsOf(store, { documents }))) {
    await giveWay();
    const room = roomOf(hash, xml);
    await giveWay();
    prospectsOf(room);
    rooms.set(hash, room);
  }
  return rooms;
}

/** A session holds on to its rooms, whatever the cache drops later. */
export function libraryOf(documents: Documents): Library {
  const rooms = new Map(Object.entries(documents).map(([hash, xml]) => [hash, roomOf(hash, xml)]));
  return (hash) => {
    const room = rooms.get(hash);
    if (!room) throw new RangeError(`This session has no room ${hash}.`);
    return room;
  };
}

const roomOf = (hash: string, xml: string): Room =>
  opened.get(hash) ?? opened.set(hash, openRoom(xml), xml.length);
