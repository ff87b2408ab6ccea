import { heardBy } from "../../../shared/engine/table.ts";
import type { Action } from "../../../shared/protocol/requests.ts";
import type { Snapshot } from "../../../shared/protocol/session.ts";
import { requirePlayer } from "../../players/identify.ts";
import type { Player } from "../../players/repository.ts";
import type { Services } from "../runtime/services.ts";
import { seatOf } from "../model/access.ts";
import { begin } from "./start.ts";
import { checkAction } from "./validate-action.ts";
import { SILENCE } from "../model/event-batch.ts";
import { claimOf, receiptOf } from "../storage/idempotency.ts";
import { snapshotOf } from "../model/snapshot.ts";
import { tell, type Watcher } from "../runtime/watchers.ts";

export interface ActionRequest {
  id: string;
  player: Player | undefined;
  action: Action;
  /** An `Idempotency-Key`, or a socket's `ref`. */
  key: string | undefined;
  /** The socket that it came over, if it did. */
  watcher?: Watcher;
}

/** The way of every move, from HTTP and from sockets: check it, play it, store it, tell it. */
export function act(services: Services, request: ActionRequest): Promise<Snapshot | undefined> {
  const { store, metrics } = services;
  const { id, action, key, watcher } = request;

  return services.live.visit(id, async (live) => {
    const { game, session, config, watchers, elsewhere } = live;
    const player = requirePlayer(request.player);
    const seat = seatOf(session, player);

    const claim = key === undefined ? undefined : claimOf(player.id, key, action);
    const receipt = claim && (await live.receipts.lookUp(store, session, claim));
    if (receipt) {
      // A socket has had that move's events already, and must get none twice.
      if (watcher) tell(live, watcher, SILENCE, key);
      return receipt.answer ?? snapshotOf(live, seat, []);
    }

    const move = checkAction(game, session, seat, action);
    const draft = live.draft();
    if (session.status === "lobby") {
      draft.session.match = { ...session.match, turn: session.match.turn + 1 };
      await begin(store, draft);
    } else {
      draft.play(game.prepareMove ? await game.prepareMove(services, session, move) : move);
    }

    // A socket's answer is the update that everyone is sent.
    const answer = () =>
      watcher
        ? undefined
        : snapshotOf({ ...draft, config, watchers, elsewhere }, seat, heardBy(seat, draft.told));
    if (claim) draft.receipt = () => receiptOf(claim, answer());
    await live.commit(draft, watcher && { watcher, ref: key });
    if (claim) live.receipts.add(claim);

    metrics.moves.inc({ game: game.id });
    return answer();
  });
}
