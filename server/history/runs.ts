import type { Selectable } from "kysely";
import type { History, PlayerRecord, Run } from "../../shared/protocol/history.ts";
import { seatResult } from "../../shared/protocol/seat-result.ts";
import type { Result } from "../../shared/protocol/story.ts";
import { rankedSeats } from "./ranked-seats.ts";
import type { Session } from "../sessions/model/session.ts";
import { presentPlayers } from "../sessions/storage/repository.ts";
import type { Db, Tables } from "../platform/database/schema.ts";
import { happeningsOf } from "../players/happenings.ts";
import { saveBest } from "./leaderboards.ts";

const LATEST_RUNS = 200;
const LATEST_HAPPENINGS = 20;

/** Enters a game that has just ended in the history of everyone still seated at it, each with their own result. */
export async function recordRuns(db: Db, session: Session, result: Result): Promise<void> {
  if (session.began?.setup.trial) return;
  const ranked = (await rankedSeats(db, session)).map(({ playerId }) => playerId);
  const ended_at = new Date().toISOString();
  const seeded = Number(session.seedChosen);

  for (const { seat, playerId: player_id } of await presentPlayers(db, session)) {
    const { won, score, rank } = seatResult(result, seat);
    const run = { player_id, game: session.game, score, rank, ended_at };
    const counts = ranked.includes(player_id);
    await db
      .insertInto("runs")
      .values({ ...run, session_id: session.id, won: Number(won), ranked: Number(counts), seeded })
      .execute();

    if (counts) await saveBest(db, { ...run, day: "" });
    if (counts && session.daily) await saveBest(db, { ...run, day: session.daily });
  }
}

export async function readRecord(db: Db, playerId: string): Promise<PlayerRecord> {
  const rows = await db
    .selectFrom("runs")
    .select((run) => [
      "game",
      run.fn.countAll().as("played"),
      run.fn.sum("won").as("won"),
      run.fn.max(run.case().when("ranked", "=", 1).then(run.ref("score")).end()).as("best"),
    ])
    .where("player_id", "=", playerId)
    .where("seeded", "=", 0)
    .groupBy("game")
    .orderBy("played", "desc")
    .execute();
  return {
    games: rows.map(({ game, played, won, best }) => ({
      game,
      played: Number(played),
      won: Number(won),
      best,
    })),
  };
}

export async function readHistory(db: Db, playerId: string): Promise<History> {
  return {
    ...(await readRecord(db, playerId)),
    runs: (await runsOf(db, playerId).limit(LATEST_RUNS).execute()).map(runOf),
    happenings: await happeningsOf(db, playerId).limit(LATEST_HAPPENINGS).execute(),
  };
}

export function runsOf(db: Db, playerId: string) {
  return db
    .selectFrom("runs")
    .selectAll()
    .where("player_id", "=", playerId)
    .orderBy("ended_at", "desc");
}

export function runOf({
  session_id,
  game,
  won,
  score,
  rank,
  ranked,
  ended_at,
}: Selectable<Tables["runs"]>): Run {
  return {
    id: session_id,
    game,
    won: won === 1,
    score,
    rank,
    ranked: ranked === 1,
    endedAt: ended_at,
  };
}
