import type { Selectable } from "kysely";
import type { History, PlayerRecord, Run, RunPage } from "../../shared/protocol/history.ts";
import type { Paging } from "../../shared/protocol/requests.ts";
import { seatResult } from "../../shared/protocol/seat-result.ts";
import type { Result } from "../../shared/protocol/story.ts";
import { whyRunIsUnranked } from "./ranked-seats.ts";
import { UNRANKED } from "../sessions/model/ranking.ts";
import type { Session } from "../sessions/model/session.ts";
import { presentPlayers } from "../sessions/storage/repository.ts";
import type { Db, Tables } from "../platform/database/schema.ts";
import { happeningsOf } from "../players/happenings.ts";
import { boardOf, saveBest } from "./leaderboards.ts";

const LATEST_RUNS = 200;
const LATEST_HAPPENINGS = 20;

/** Enters a game that has just ended in the history of everyone still seated at it, each with their own result. */
export async function recordRuns(db: Db, session: Session, result: Result): Promise<void> {
  if (session.began?.setup.trial) return;
  const ended_at = new Date().toISOString();
  const seeded = Number(session.seedChosen);

  for (const { seat, playerId: player_id } of await presentPlayers(db, session)) {
    const { won, score, rank } = seatResult(result, seat);
    const run = { player_id, game: session.game, score, rank, ended_at };
    const unranked = await whyRunIsUnranked(db, session, player_id);
    const counts = unranked === undefined;
    await db
      .insertInto("runs")
      .values({
        ...run,
        session_id: session.id,
        won: Number(won),
        ranked: Number(counts),
        unranked,
        seeded,
      })
      .execute();

    const best = { ...run, game: boardOf(session.game, session.began?.setup.chapter) };
    if (counts) await saveBest(db, { ...best, day: "" });
    if (counts && session.daily) await saveBest(db, { ...best, day: session.daily });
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

export async function readRuns(
  db: Db,
  playerId: string,
  { offset, limit }: Paging,
): Promise<RunPage> {
  const rows = await runsOf(db, playerId)
    .offset(offset)
    .limit(limit + 1)
    .execute();
  return { runs: rows.slice(0, limit).map(runOf), more: rows.length > limit };
}

export function runsOf(db: Db, playerId: string) {
  return db
    .selectFrom("runs")
    .innerJoin("sessions", "sessions.id", "runs.session_id")
    .selectAll("runs")
    .select("daily")
    .where("player_id", "=", playerId)
    .orderBy("ended_at", "desc")
    .orderBy("session_id");
}

export function runOf(row: Selectable<Tables["runs"]> & { daily: string }): Run {
  const { game, score, rank, ranked, unranked, seeded, daily } = row;
  return {
    id: row.session_id,
    game,
    won: row.won === 1,
    score,
    rank,
    ranked: ranked === 1,
    unranked: ranked ? undefined : (unranked ?? UNRANKED[seeded ? "seeded" : "unrecorded"]),
    daily: daily || undefined,
    endedAt: row.ended_at,
  };
}
