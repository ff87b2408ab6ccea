import { readdirSync, readFileSync } from "node:fs";
import { openRoom } from "../../../shared/games/expedition/language/checker.ts";
import { atRandom, rehearse } from "../../../shared/games/expedition/rehearsal.ts";
import type { Store } from "../../store/store.ts";
import { hashOfDocument, keepDocument } from "../documents.ts";

const FOLDER = new URL("../../../shared/games/expedition/rooms/", import.meta.url);
const REHEARSALS = 100;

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

/** Stores the shipped rooms that are new or have changed. A changed room keeps its count of plays. */
export async function stockRooms(store: Store): Promise<void> {
  const stored = await store.read((db) => db.selectFrom("rooms").select("hash").execute());
  const hashes = new Set(stored.map(({ hash }) => hash));
  const fresh = shippedRooms()
    .filter(({ xml }) => !hashes.has(hashOfDocument(xml)))
    .map(({ id, xml }) => ({ id, xml, columns: columnsOf(xml) }));
  if (fresh.length === 0) return;

  await store.write(async (db) => {
    for (const { id, xml, columns } of fresh) {
      await keepDocument(db, xml);
      await db
        .insertInto("rooms")
        .values({ id, plays: 0, successes: 0, ...columns })
        .onConflict((conflict) => conflict.column("id").doUpdateSet(columns))
        .execute();
    }
  });
}

export function columnsOf(xml: string) {
  const room = openRoom(xml);
  const { successRate, harm } = rehearse(room, atRandom, REHEARSALS);
  const { title, tags, next = null } = room;
  return {
    hash: hashOfDocument(xml),
    title,
    tags: JSON.stringify(tags),
    next,
    simulated_rate: successRate,
    harm,
  };
}
