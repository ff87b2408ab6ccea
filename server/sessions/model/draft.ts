import { nextBotMove } from "../../../shared/engine/bots.ts";
import type { Game, Seat, Turnless } from "../../../shared/engine/game.ts";
import { endTurn, playMove, TIMEOUT, type Step } from "../../../shared/engine/match.ts";
import type { NewEvent, Told, Viewer } from "../../../shared/engine/table.ts";
import type { Move, StoryEvent } from "../../../shared/protocol/story.ts";
import type { Tables } from "../../platform/database/schema.ts";
import type { BlindWrite } from "../../platform/database/step.ts";
import { Problem } from "../../platform/problem.ts";
import type { Write } from "../../platform/store/store.ts";
import { today } from "./calendar.ts";
import { clockOf, deadlineOf, endOfTelling } from "./deadline.ts";
import { choicesFor, isAwaited, isPerson, type Occupant, type Session } from "./session.ts";

/** The next revision of a session, while it is being put together. Nothing sees it until it is stored. */
export class Draft {
  game: Game;
  readonly session: Session;
  readonly before: Session;
  readonly told: Told[] = [];
  readonly moves: Move[] = [];
  /** More to store in the same transaction. */
  readonly writes: Write[] = [];
  blindWrite?: BlindWrite;
  /** A new session that is stored with this change, or not at all. */
  sequel?: Draft;
  /** The size of the documents that the session keeps from this change on. */
  documentBytes = 0;
  /** What this change adds to a player's storage. */
  charge?: Tables["storage_charges"];
  #newQuestion = false;

  constructor(game: Game, before: Session) {
    this.game = game;
    this.before = before;
    const seats = before.seats.map((occupant) => ({ ...occupant }));
    this.session = { ...before, seats, revision: before.revision + 1 };
  }

  occupant(seat: Seat): Occupant {
    const occupant = this.session.seats[seat];
    if (!occupant) throw new Problem(404, "unknown_seat", `Nobody is in seat ${seat}.`);
    return occupant;
  }

  /** Adds news of the party to the story. */
  announce(text: string, seat?: Seat): void {
    this.tell({ type: "party", text, seat });
  }

  /** Adds an event that is not the game's own, and so costs no turn. */
  tell(fields: NewEvent & Pick<StoryEvent, "private">, audience?: Viewer[]): void {
    const match = { ...this.session.match, seq: this.session.match.seq + 1 };
    this.session.match = match;
    this.told.push({ event: { seq: match.seq, turn: match.turn, ...fields }, audience });
  }

  play(move: Move): void {
    // A lone seat is asked something new only by its own moves, and is noted below.
    this.advance(playMove(this.game, this.session.match, move), this.session.seats.length > 1);
    this.moves.push(move);
    const occupant = this.occupant(move.seat);
    occupant.askedAt = this.session.match.turn;
    occupant.away = move.by === "timer";
    this.#newQuestion ||= isStillTalking(this.game, this.session, move);
  }

  /** Tells the game that its countdown has run out. */
  timeOut(): void {
    this.session.clock = undefined;
    if (!this.game.clock) return;
    this.advance(playMove(this.game, this.session.match, TIMEOUT));
    this.moves.push(TIMEOUT);
  }

  /** Takes in one step of the game, and notes which seats it asks something new. */
  advance({ match, told }: Step, mayAskOthers = true): void {
    const { game, session } = this;
    const earlier = mayAskOthers && { ...session };
    const result = game.result(match.state);
    const ending = result?.won ? "won" : "lost";
    session.match = match;
    session.result = result;
    session.status = result ? ending : "playing";
    this.told.push(...told);
    if (!earlier) return;

    for (const [seat, occupant] of session.seats.entries()) {
      if (!isPerson(occupant) || !isAskedAnew(game, earlier, session, seat)) continue;
      occupant.askedAt = match.turn;
      this.#newQuestion = true;
    }
  }

  /** Whether there is nothing to store, as when a request is repeated. */
  isEmpty(): boolean {
    if (this.told.length + this.moves.length + this.writes.length > 0) return false;
    const { session, before } = this;
    return JSON.stringify({ ...session, revision: before.revision }) === JSON.stringify(before);
  }

  /** Lets the bots move, and sets the game's clock and the turn timer. */
  finish(turnSeconds: number): void {
    const { game, before, session } = this;
    const isBot = session.seats.map((occupant) => !isPerson(occupant));

    while (session.status === "playing") {
      const move = nextBotMove(game, session.match, session.seed, isBot);
      if (!move) break;
      this.play(move);
    }
    if (game.turnless) this.#forfeitAbsent(game.turnless);
    if (this.moves.length > 0) session.match = endTurn({ match: session.match, told: this.told });
    if (session.daily && session.result && !before.result) session.late = session.daily !== today();

    const hasStory = this.moves.length > 0 || session.began !== before.began;
    if (hasStory && session.size > 1 && !game.turnless)
      session.toldBy = endOfTelling(session, this.told, turnSeconds);
    const running = this.#newQuestion ? undefined : session.deadline;
    session.clock = clockOf(game, session);
    // A deadline that this change has set, as after an outage, stands.
    if (running === undefined || running === before.deadline)
      session.deadline = deadlineOf(game, session, running, turnSeconds);
  }

  /** No bot plays a turnless game, so one that only the absent could go on with would never end. */
  #forfeitAbsent(turnless: Turnless<unknown>): void {
    const { game, session } = this;
    const canMove = (seat: Seat) => session.status === "playing" && isAwaited(game, session, seat);
    if (session.seats.some((occupant, seat) => isPerson(occupant) && canMove(seat))) return;

    for (const seat of session.seats.keys())
      if (canMove(seat)) this.play({ ...turnless.forfeit(session.match.state, seat), by: "bot" });
  }
}

/** Another seat's move leaves this one's question standing, unless it brought a new one. */
function isAskedAnew(game: Game, before: Session, after: Session, seat: Seat): boolean {
  if (game.turnless) return false;
  if (isAwaited(game, after, seat) && !isAwaited(game, before, seat)) return true;

  const offered = new Set(choicesFor(game, before, seat).map(({ id }) => id));
  return choicesFor(game, after, seat).some(({ id, optional }) => !optional && !offered.has(id));
}

/** Someone whose line has been answered, and who alone must still move, needs time to type the next. */
function isStillTalking(game: Game, session: Session, { seat, text, by }: Move): boolean {
  if (!text || by || !session.deadline) return false;
  return session.seats.every((_one, other) => isAwaited(game, session, other) === (other === seat));
}
