import { findPlayer } from "../../players/repository.ts";
import { newSecret } from "../../platform/random.ts";
import type { Db } from "../../platform/database/schema.ts";
import type { Store } from "../../platform/store/store.ts";
import { UNDER_WAY, type DailyTry, type Session } from "../model/session.ts";
import { presentPlayers, sessionIn, WHOLE } from "./repository.ts";
import { OutOfDate } from "./save-draft.ts";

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

/** Which try of this player's a daily session is, or would be if it began now. Without an id, a new one. */
export async function dailyTryOf(
  db: Db,
  { id, game, daily = "" }: Pick<Session, "game" | "daily"> & { id?: string },
  playerId: string,
): Promise<DailyTry> {
  const first = await db
    .selectFrom("daily_tries")
    .select("ranked_session")
    .where((where) => where.and({ player_id: playerId, game, day: daily }))
    .executeTakeFirst();
  if (first && first.ranked_session !== id) return "later";
  return (await findPlayer(db, playerId))?.guest === false ? "first" : "guest";
}

/** Spends the first try of each player who has one left. It throws if another game has just spent it. */
export async function noteDailyTries(db: Db, session: Session): Promise<void> {
  const { id, game, daily = "", seats } = session;
  for (const { seat, playerId } of await presentPlayers(db, session)) {
    if (seats[seat]?.dailyTry === "later") continue;
    const noted = await db
      .insertInto("daily_tries")
      .values({ player_id: playerId, game, day: daily, ranked_session: id })
      .onConflict((conflict) => conflict.doNothing())
      .returning("day")
      .executeTakeFirst();
    if (!noted) throw new OutOfDate();
  }
}

/** The sessions of one day's seed in which this player has a seat, and that have not ended. Newest first. */
export async function unfinishedDailies(db: Db, playerId: string, day: string): Promise<Session[]> {
  const rows = await db
    .selectFrom("members")
    .innerJoin("sessions", "sessions.id", "members.session_id")
    .select(WHOLE)
    .where("player_id", "=", playerId)
    .where("daily", "=", day)
    .where("status", "in", UNDER_WAY)
    .orderBy("updated_at", "desc")
    .execute();
  return rows.map(sessionIn);
}
