import type { SharedResult } from "../../shared/protocol/history.ts";
import type { Player } from "../players/repository.ts";
import { Problem } from "../platform/problem.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { seatOf, unknownSession } from "../sessions/model/access.ts";
import { isDailyUnderWay } from "../sessions/storage/daily.ts";
import type { LiveSession } from "../sessions/runtime/registry.ts";
import { findSeat } from "../sessions/model/session.ts";

/** Opens a game's result, and nothing else of it, to anyone who has the link. */
export function shareResult(
  services: Services,
  id: string,
  player: Player | undefined,
): Promise<SharedResult> {
  return services.live.visit(id, async (live) => {
    seatOf(live.session, player);
    const result = resultFor(live, player);
    if (!live.session.shared) {
      const draft = live.draft();
      draft.session.shared = true;
      await live.commit(draft);
    }
    return result;
  });
}

export function readResult(
  { live }: Services,
  id: string,
  player: Player | undefined,
): Promise<SharedResult> {
  return live.visit(id, (one) => resultFor(one, player));
}

function resultFor({ session, game }: LiveSession, player: Player | undefined): SharedResult {
  const seated = findSeat(session, player) >= 0;
  const open = session.visibility === "public";
  if (!seated && !open && !session.shared) throw unknownSession();
  if (!session.result) throw new Problem(409, "session_not_over", "This game has no result.");

  const { won, score, rank, scoreLines } = session.result;
  const secret = isDailyUnderWay(session);
  return {
    game: game.id,
    title: game.title,
    names: session.seats.map(({ name }) => name),
    daily: session.daily,
    won,
    score,
    rank,
    scoreLines: secret ? [] : scoreLines,
    watchable: seated || (open && !secret),
  };
}
