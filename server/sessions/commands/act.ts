import type { Action } from "../../../shared/protocol/requests.ts";
import type { Move } from "../../../shared/protocol/story.ts";
import { requirePlayer } from "../../players/identify.ts";
import type { Player } from "../../players/repository.ts";
import { findGame, type Prepared } from "../model/games.ts";
import { changeSession, type Answer } from "../runtime/change.ts";
import type { Watcher } from "../runtime/live-session.ts";
import type { Services } from "../runtime/services.ts";
import { SlowResult } from "../runtime/slow-result.ts";
import { claimOf } from "../storage/idempotency.ts";
import { startGame } from "./start.ts";
import { validateAction } from "./validate-action.ts";

export interface ActionRequest {
  id: string;
  player: Player | undefined;
  action: Action;
  /** An `Idempotency-Key`, or a socket's `ref`. */
  key: string | undefined;
  /** The socket that it came over, if it did. */
  watcher?: Watcher;
}

/** Plays a move, from HTTP or from a socket. In a lobby the one move is to start the game. */
export function act(services: Services, request: ActionRequest): Promise<Answer> {
  const { id, action, key, watcher } = request;
  const player = requirePlayer(request.player);
  const prepared = new SlowResult<Prepared>();
  const preparedMove = new SlowResult<Move>();

  return changeSession(services, {
    id,
    player,
    needsSeat: true,
    claim: key === undefined ? undefined : claimOf(player.id, key, action),
    origin: watcher && { watcher, ref: key },
    edit(draft, seat) {
      const { game, before } = draft;
      const move = validateAction(game, before, seat, action);
      if (before.status === "lobby") {
        draft.session.match = { ...before.match, turn: before.match.turn + 1 };
        return startGame(services, draft, prepared);
      }
      const { hooks } = findGame(services.games, before.game);
      return draft.play(preparedMove.get(move, () => hooks.prepareMove?.(before, move) ?? move));
    },
  });
}
