import type { BoardQuery, Leaderboard } from "../../shared/protocol/history.ts";
import { profileOf } from "../players/repository.ts";
import { today } from "../sessions/model/calendar.ts";
import type { Db, Tables } from "../platform/database/schema.ts";

/** A chapter's board is stored as if it were another game's. No game's id holds a slash. */
export const boardOf = (game: string, chapter: string | undefined): string =>
  chapter ? `${game}/${chapter}` : game;

/** A board holds each player's best. An equal score does not replace an earlier one. */
export async function saveBest(db: Db, best: Tables["bests"]): Promise<void> {
  await db
    .insertInto("bests")
    .values(best)
    .onConflict((conflict) =>
      conflict
        .columns(["player_id", "game", "day"])
        .doUpdateSet(best)
        .where("bests.score", "<", best.score),
    )
    .execute();
}

export async function readBoard(db: Db, game: string, query: BoardQuery): Promise<Leaderboard> {
  const { offset, limit, day = query.daily ? today() : null } = query;
  const rows = await db
    .selectFrom("bests")
    .innerJoin("players", "players.id", "bests.player_id")
    .selectAll("players")
    .select(["score", "rank"])
    .where("game", "=", boardOf(game, query.chapter))
    .where("day", "=", day ?? "")
    .where("banned", "=", 0)
    .orderBy("score", "desc")
    .orderBy("ended_at")
    .offset(offset)
    .limit(limit + 1)
    .execute();

  const entries = rows.slice(0, limit).map((row, index) => {
    const { id, name, portrait, photo, guest } = profileOf(row);
    return {
      place: offset + index + 1,
      playerId: id,
      name,
      portrait,
      photo,
      guest,
      score: row.score,
      rank: row.rank,
    };
  });
  return { game, day, entries, more: rows.length > limit };
}
