import type { Store } from "../../../platform/store/store.ts";
import { publish } from "./save-room.ts";
import { blankRoom } from "./repository.ts";
import { hashOfDocument } from "../../../platform/store/documents.ts";
import { revisionOfShipped, shippedRooms } from "./shipped.ts";

/** Stores the shipped rooms that are new or have changed. A changed room keeps its plays, ratings and flag. */
export async function seedRooms(store: Store): Promise<void> {
  const stored = await store.read((db) =>
    db.selectFrom("rooms").select("hash").where("shipped", "=", 1).execute(),
  );
  const hashes = new Set(stored.map(({ hash }) => hash));
  const fresh = shippedRooms()
    .filter(({ xml }) => !hashes.has(hashOfDocument(xml)))
    .map(({ id, xml }) => ({ id, xml, revision: revisionOfShipped(xml) }));
  if (fresh.length === 0) return;

  await store.write(async (db) => {
    for (const { id, xml, revision } of fresh) {
      await db
        .insertInto("rooms")
        .values({ ...blankRoom(id, revision.title), shipped: 1 })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      // A player's room that already has the id keeps it.
      const row = await db
        .selectFrom("rooms")
        .selectAll()
        .where("id", "=", id)
        .executeTakeFirstOrThrow();
      if (row.shipped) await publish(db, row, xml, revision);
    }
  });
}
