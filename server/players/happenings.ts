import { newId } from "../platform/random.ts";
import type { Db } from "../platform/database/schema.ts";

/** Adds a line to the things that have happened to an adventurer. */
export async function noteHappening(db: Db, player_id: string, text: string): Promise<void> {
  await db
    .insertInto("happenings")
    .values({ id: newId(), player_id, text, at: new Date().toISOString() })
    .execute();
}

export function happeningsOf(db: Db, playerId: string) {
  return db
    .selectFrom("happenings")
    .select(["text", "at"])
    .where("player_id", "=", playerId)
    .orderBy("at", "desc");
}
