import { readMove } from "../../shared/engine/choosing.ts";
import type { Game, Seat } from "../../shared/engine/game.ts";
import { playMove } from "../../shared/engine/match.ts";
import { heardBy } from "../../shared/engine/table.ts";
import type { Action } from "../../shared/protocol/requests.ts";
import type { Snapshot } from "../../shared/protocol/session.ts";
import type { Move } from "../../shared/protocol/story.ts";
import type { Player } from "../players/players.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { seatOf } from "./access.ts";
import { firstAnswer, keepReceipt } from "./receipts.ts";
import { choicesFor, isAwaited, isOver, standingOf, type Change, type Session } from "./session.ts";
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
export function act(services: Services, request: ActionRequest): Promise<Snapshot> {
  const { id, player, action, key, watcher } = request;

  return services.live.visit(id, async (live) => {
    const { game, session } = live;
    const seat = seatOf(session, player);
    const claim = key === undefined ? undefined : { sessionId: id, seat, key, action };

    const first = claim && (await firstAnswer(services.store, claim));
    if (first) {
      // A socket has had that move's events already, and must get none twice.
      if (watcher) tell(live, watcher, [], key);
      return first;
    }

    const change = play(game, session, checkAction(game, session, seat, action));
    const answer = snapshotOf({ ...live, ...change }, seat, heardBy(seat, change.told));
    const also = claim && keepReceipt(claim, answer);
    await live.commit({ ...change, also }, watcher && { watcher, ref: key });

    services.metrics.moves.inc({ game: game.id });
    return answer;
  });
}

function checkAction(game: Game, session: Session, seat: Seat, action: Action): Move {
  if (isOver(session)) {
    const detail = `This game is over: it was ${session.status}. POST /sessions starts another.`;
    throw new Problem(409, "session_over", detail);
  }
  checkTurn(session, seat, action.turn);

  const choices = choicesFor(game, session, seat);
  if (choices.length === 0) {
    throw new Problem(
      409,
      "not_your_turn",
      "You have nothing to choose until the others have moved.",
    );
  }
  const move = readMove(action, choices, seat);
  if (!("refused" in move)) return move;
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

function play(game: Game, before: Session, move: Move): Change {
  const { match, told } = playMove(game, before.match, move);
  const after = { ...before, match, ...standingOf(game, match) };

  const seats = before.seats.map((sitter, seat) =>
    seat === move.seat || isAskedAnew(game, before, after, seat)
      ? { ...sitter, askedAt: match.turn }
      : sitter,
  );
  return { session: { ...after, seats }, told, move };
}

/** Another seat's move leaves this one's question standing, unless it brought a new one. */
function isAskedAnew(game: Game, before: Session, after: Session, seat: Seat): boolean {
  if (isAwaited(game, after, seat) && !isAwaited(game, before, seat)) return true;

  const offered = new Set(choicesFor(game, before, seat).map(({ id }) => id));
  return choicesFor(game, after, seat).some(({ id }) => !offered.has(id));
}
