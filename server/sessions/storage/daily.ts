import { findPlayer } from "../../players/repository.ts";
import { newSecret } from "../../platform/random.ts";
import type { Db } from "../../platform/database/schema.ts";
import type { Store } from "../../platform/store/store.ts";
import type { Session } from "../model/session.ts";

/** The day's seed is drawn by whoever first asks for it, so that nobody can work it out. */
export async function dailySeed(store: Store, day: string): Promise<string> {
  const row = await store.read((db) =>
    db.selectFrom("daily_seeds").select("seed").where("day", "=", day).executeTakeFirst(),
  );
  if (row) return row.seed;

  await store.write((db) =>
    db
      .insertInto("daily_seeds")
      .values({ day, seed: newSecret() })
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
  return dailySeed(store, day);
}

export async function noteDailyTries(
  db: Db,
  { id, game, daily = "", seats }: Session,
): Promise<void> {
  for (const { playerId } of seats) {
    const player = playerId && (await findPlayer(db, playerId));
    if (!player) continue;
    await db
      .insertInto("daily_tries")
      .values({ player_id: player.id, game, day: daily, ranked_session: player.guest ? null : id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
