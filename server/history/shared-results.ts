import type { SharedResult } from "../../shared/protocol/history.ts";
import type { Player } from "../players/repository.ts";
import { Problem } from "../platform/problem.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { unknownSession } from "../sessions/model/access.ts";
import { isDailyUnderWay } from "../sessions/model/calendar.ts";
import type { LiveSession } from "../sessions/runtime/live-session.ts";
import { changeSession } from "../sessions/runtime/change.ts";
import { unrankedFor } from "../sessions/model/ranking.ts";
import { withNewNames } from "../sessions/model/renames.ts";
import { findSeat } from "../sessions/model/session.ts";

/** Opens a game's result, and nothing else of it, to anyone who has the link. */
export async function shareResult(
  services: Services,
  id: string,
  player: Player | undefined,
): Promise<SharedResult> {
  await changeSession(services, {
    id,
    player,
    needsSeat: true,
    edit({ session }) {
      if (!session.result) throw noResult();
      session.shared = true;
    },
  });
  return readResult(services, id, player);
}

export function readResult(
  { live }: Services,
  id: string,
  player: Player | undefined,
): Promise<SharedResult> {
  return live.visit(id, player, (one) => resultFor(one, player));
}

function resultFor({ session, game }: LiveSession, player: Player | undefined): SharedResult {
  const seat = findSeat(session, player);
  const seated = seat >= 0;
  const open = session.visibility === "public";
  if (!seated && !open && !session.shared) throw unknownSession();
  const result = withNewNames(session, session.result);
  if (!result) throw noResult();

  const { won, score, rank, scoreLines, seats } = result;
  const secret = isDailyUnderWay(session);
  return {
    game: game.id,
    title: game.title,
    names: session.seats.map(({ name }) => name),
    daily: session.daily,
    unranked: unrankedFor(session, seated ? seat : "spectator"),
    won,
    score,
    rank,
    scoreLines: secret ? [] : scoreLines,
    seats: seats?.map((one) => ({ won: one.won, score: one.score, rank: one.rank })),
    story: secret ? undefined : result.story,
    details: session.seats.length === 1 && !secret ? result : undefined,
    watchable: seated || (open && !secret),
  };
}

const noResult = (): Problem => new Problem(409, "session_not_over", "This game has no result.");
