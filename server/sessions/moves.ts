import { findChoice, readMove } from "../../shared/engine/choosing.ts";
import type { Game, Seat } from "../../shared/engine/game.ts";
import { heardBy } from "../../shared/engine/table.ts";
import type { Action } from "../../shared/protocol/requests.ts";
import type { Snapshot } from "../../shared/protocol/session.ts";
import type { Move } from "../../shared/protocol/story.ts";
import { requirePlayer } from "../players/identify.ts";
import type { Player } from "../players/players.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { refuseIfLeft, requireHost, seatOf, sessionOver } from "./access.ts";
import { begin } from "./beginning.ts";
import { keepReceipt, receiptFor } from "./receipts.ts";
import { choicesFor, isOver, type Session } from "./session.ts";
import { snapshotOf } from "./snapshot.ts";
import { tell, type Watcher } from "./watchers.ts";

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
  const { live: sessions, store, metrics } = services;
  const { id, action, key, watcher } = request;

  return sessions.visit(id, async (live) => {
    const { game, session, config, watchers, elsewhere } = live;
    const player = requirePlayer(request.player);
    const seat = seatOf(session, player);
    const claim =
      key === undefined ? undefined : { sessionId: id, playerId: player.id, key, action };

    const receipt = claim && (await receiptFor(store, claim));
    if (receipt) {
      // A socket has had that move's events already, and must get none twice.
      if (watcher) tell(live, watcher, [], key);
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
    if (claim) draft.receipt = (db) => keepReceipt(db, claim, answer());
    await live.commit(draft, watcher && { watcher, ref: key });

    metrics.moves.inc({ game: game.id });
    return answer();
  });
}

function checkAction(game: Game, session: Session, seat: Seat, action: Action): Move {
  if (isOver(session)) throw sessionOver(session);
  refuseIfLeft(session, seat);
  checkTurn(session, seat, action.turn);
  if (session.status === "lobby")
    requireHost(session, seat, "start the game. Until then you can chat");

  const choices = choicesFor(game, session, seat);
  if (choices.length === 0) {
    throw new Problem(
      409,
      "not_your_turn",
      "You have nothing to choose until the others have moved.",
    );
  }
  const objection = session.began && game.objection?.(session.match.state, action);
  if (objection) {
    const offered = findChoice(action, choices) !== undefined;
    throw new Problem(offered ? 400 : 422, offered ? "bad_input" : "unknown_choice", objection, {
      choices,
    });
  }

  const move = readMove(action, choices, seat);
  if (!("refused" in move)) return move;

  const wanted = String(action.choice).toLowerCase();
  const late =
    session.began && session.size > 1 && game.turnless?.late(session.match.state, seat, wanted);
  if (late) return late;
  throw new Problem(move.refused === "unknown_choice" ? 422 : 400, move.refused, move.reason, {
    choices,
  });
}

function checkTurn(session: Session, seat: Seat, seen: number | undefined): void {
  const { turn } = session.match;
  const askedAt = session.seats[seat]?.askedAt ?? turn;
  if (seen === undefined || (seen >= askedAt && seen <= turn)) return;

  const fault = seen > turn ? "has not come yet" : "has passed";
  const detail = `Turn ${seen} ${fault}: the game is at turn ${turn}. Read it again, then choose.`;
  throw new Problem(409, "stale_turn", detail);
}
