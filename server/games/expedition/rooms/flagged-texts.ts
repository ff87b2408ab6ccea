// A text that an admin has taken down cannot be published again as another room, by anyone.
import { readXml, type Element } from "../../../../shared/games/expedition/language/xml.ts";
import type { RoomProblemCode } from "../../../../shared/games/expedition/protocol/rooms.ts";
import { nameKey } from "../../../../shared/text/names.ts";
import type { Db } from "../../../platform/database/schema.ts";
import { Problem } from "../../../platform/problem.ts";
import { hashOfDocument } from "../../../platform/store/documents.ts";
import type { Store } from "../../../platform/store/store.ts";

/** The same for files that differ only in layout, comments, letter case or the order of attributes. */
export function fingerprintOf(xml: string): string {
  const root = readXml(xml);
  return hashOfDocument("severity" in root ? xml : nameKey(contentOf(root)).replaceAll(" ", ""));
}

function contentOf({ name, attributes, text, children }: Element): string {
  const named = Object.entries(attributes).map(([key, value]) => `${key}=${value}`);
  return `<${name} ${named.sort().join()}>${text}${children.map(contentOf).join("")}</>`;
}

export async function refuseIfFlagged(db: Db, fingerprint: string): Promise<void> {
  const found = await db
    .selectFrom("flagged_texts")
    .select("room_id")
    .where("fingerprint", "=", fingerprint)
    .executeTakeFirst();
  if (!found) return;
  const detail =
    "An admin has taken down a room with this very text. Change it before you publish it.";
  throw new Problem<RoomProblemCode>(409, "room_flagged", detail);
}

export async function flagText(db: Db, room_id: string, xml: string): Promise<void> {
  await db
    .insertInto("flagged_texts")
    .values({ room_id, fingerprint: fingerprintOf(xml) })
    .onConflict((known) => known.doNothing())
    .execute();
}

export async function forgetFlaggedTexts(db: Db, roomId: string): Promise<void> {
  await db.deleteFrom("flagged_texts").where("room_id", "=", roomId).execute();
}

/** Release 0.1 flagged rooms without noting their texts. */
export async function noteEarlierFlags(store: Store): Promise<void> {
  const rows = await store.read((db) =>
    db
      .selectFrom("rooms")
      .innerJoin("documents", "documents.hash", "rooms.hash")
      .select(["id", "text"])
      .where("live", "=", 0)
      .where("flagged", "=", 1)
      .where("id", "not in", db.selectFrom("flagged_texts").select("room_id"))
      .execute(),
  );
  for (const { id, text } of rows) await store.write((db) => flagText(db, id, text));
}
