import { nextBotMove } from "../../../shared/engine/bots.ts";
import type { Seat } from "../../../shared/engine/game.ts";
import { playMove, type Step } from "../../../shared/engine/match.ts";
import type { Told } from "../../../shared/engine/table.ts";
import type { Move } from "../../../shared/protocol/story.ts";
import type { HostedGame } from "../../plugins/plugin.ts";
import { recordRuns } from "../../history/runs.ts";
import { Problem } from "../../platform/problem.ts";
import type { Write } from "../../platform/store/store.ts";
import { deadlineOf } from "./deadline.ts";
import type { Receipt } from "../storage/idempotency.ts";
import { choicesFor, isAwaited, isPerson, type Session, type Sitter } from "./session.ts";

/** The next state of a session, while it is being put together. Nothing sees it until it is stored. */
export class Draft {
  game: HostedGame;
  readonly session: Session;
  readonly before: Session;
  readonly told: Told[] = [];
  readonly moves: Move[] = [];
  /** More to store in the same transaction. */
  readonly writes: Write[] = [];
  /** For the idempotency key that the change came with. It is asked for once the draft is finished. */
  receipt?: () => Receipt;
  #newQuestion = false;

  constructor(game: HostedGame, before: Session) {
    this.game = game;
    this.before = before;
    const seats = before.seats.map((sitter) => ({ ...sitter }));
    this.session = { ...before, seats, revision: before.revision + 1 };
  }

  sitter(seat: Seat): Sitter {
    const sitter = this.session.seats[seat];
    if (!sitter) throw new Problem(404, "unknown_seat", `Nobody is in seat ${seat}.`);
    return sitter;
  }

  /** Adds an event that is not the game's own, and so costs no turn. */
  announce(text: string, seat?: Seat, type: "party" | "chat" = "party"): void {
    const match = { ...this.session.match, seq: this.session.match.seq + 1 };
    this.session.match = match;
    this.told.push({ event: { seq: match.seq, turn: match.turn, type, text, seat } });
  }

  play(move: Move): void {
    this.advance(playMove(this.game, this.session.match, move));
    this.moves.push(move);
    const sitter = this.sitter(move.seat);
    sitter.askedAt = this.session.match.turn;
    sitter.away = move.by === "timer";
  }

  advance({ match, told }: Step): void {
    const { game, session } = this;
    // A lone seat is asked anew only by its own moves, which `play` notes.
    const earlier = session.seats.length > 1 && { ...session };
    const result = game.result(match.state);
    const ending = result?.won ? "won" : "lost";
    session.match = match;
    session.result = result;
    session.status = result ? ending : "playing";
    this.told.push(...told);
    if (!earlier) return;

    for (const [seat, sitter] of session.seats.entries()) {
      if (!isPerson(sitter) || !isAskedAnew(game, earlier, session, seat)) continue;
      sitter.askedAt = match.turn;
      this.#newQuestion = true;
    }
  }

  /** Lets the bots move, sets the timer, and gathers what the game wants to last. */
  finish(turnSeconds: number): void {
    const { session } = this;
    const isBot = session.seats.map((sitter) => !isPerson(sitter));

    while (session.status === "playing") {
      const move = nextBotMove(this.game, session.match, session.seed, isBot);
      if (!move) break;
      this.play(move);
    }
    const running = this.#newQuestion ? undefined : session.deadline;
    session.deadline = deadlineOf(this.game, session, running, turnSeconds);

    const lasting = this.moves.length > 0 && this.game.settle?.(this.before, session);
    if (lasting) this.writes.push(lasting);

    const { result } = session;
    if (result && !this.before.result) this.writes.push((db) => recordRuns(db, session, result));
  }
}

/** Another seat's move leaves this one's question standing, unless it brought a new one. */
function isAskedAnew(game: HostedGame, before: Session, after: Session, seat: Seat): boolean {
  if (game.turnless) return false;
  if (isAwaited(game, after, seat) && !isAwaited(game, before, seat)) return true;

  const offered = new Set(choicesFor(game, before, seat).map(({ id }) => id));
  return choicesFor(game, after, seat).some(({ id }) => !offered.has(id));
}
