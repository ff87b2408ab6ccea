import { newId } from "../platform/random.ts";
import type { Db } from "../platform/database/schema.ts";

/** Adds lines to the things that have happened to an adventurer. */
export async function noteHappening(db: Db, player_id: string, ...lines: string[]): Promise<void> {
  const at = new Date().toISOString();
  await db
    .insertInto("happenings")
    .values(lines.map((text) => ({ id: newId(), player_id, text, at })))
    .execute();
}

export function happeningsOf(db: Db, playerId: string) {
  return db
    .selectFrom("happenings")
    .select(["text", "at"])
    .where("player_id", "=", playerId)
    .orderBy("at", "desc");
}
