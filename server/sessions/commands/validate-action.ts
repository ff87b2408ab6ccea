import { findChoice, readMove } from "../../../shared/engine/read-move.ts";
import type { Game, Seat } from "../../../shared/engine/game.ts";
import type { Action } from "../../../shared/protocol/requests.ts";
import type { Choice, Move } from "../../../shared/protocol/story.ts";
import { counted } from "../../../shared/text/english.ts";
import { Problem } from "../../platform/problem.ts";
import { refuseIfLeft, requireHost, sessionOver } from "../model/access.ts";
import { choicesFor, isOver, meanwhileFor, playersNeeded, type Session } from "../model/session.ts";

/** The move that this action means. It throws the reason if the seat cannot make it now. */
export function validateAction(game: Game, session: Session, seat: Seat, action: Action): Move {
  if (isOver(session)) throw sessionOver(session, seat);
  refuseIfLeft(session, seat);
  checkTurn(session, seat, action.turn);
  if (session.status === "lobby") checkStart(game, session, seat);

  // It must be named, so that a move which came too late is not taken for it.
  const meanwhile = action.choice === undefined ? undefined : meanwhileFor(game, session, seat);
  const choices =
    meanwhile && findChoice(action, meanwhile) ? meanwhile : choicesFor(game, session, seat);
  if (choices.length === 0) {
    throw new Problem(
      409,
      "not_your_turn",
      "You have nothing to choose until the others have moved.",
    );
  }
  checkTarget(game, session, action, choices);
  const objection = session.began && game.objection?.(session.match.state, action);
  if (objection) {
    const offered = findChoice(action, choices) !== undefined;
    throw new Problem(offered ? 400 : 422, offered ? "bad_input" : "unknown_choice", objection, {
      say: objection,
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
    say: move.say,
    choices,
  });
}

function checkTarget(
  game: Game,
  { began, match }: Session,
  action: Action,
  choices: Choice[],
): void {
  const { target } = action;
  if (target === undefined || !began || !game.reaches) return;
  if (game.reaches(match.state, findChoice(action, choices)?.id, target)) return;
  const detail = `Creature ${target} is not the one addressed now. Read the view again, then choose.`;
  throw new Problem(409, "stale_target", detail, { choices });
}

function checkStart(game: Game, session: Session, seat: Seat): void {
  requireHost(session, seat, "start the game. Until then you can chat");
  const needed = playersNeeded(game, session);
  if (needed === 0) return;
  const detail = `${game.title} needs ${counted(needed, "more player")}. Friends can join with the code ${session.code}.`;
  throw new Problem(409, "too_few_players", detail);
}

function checkTurn(session: Session, seat: Seat, seen: number | undefined): void {
  const { turn } = session.match;
  const askedAt = session.seats[seat]?.askedAt ?? turn;
  if (seen === undefined || (seen >= askedAt && seen <= turn)) return;

  const fault = seen > turn ? "has not come yet" : "has passed";
  const detail = `Turn ${seen} ${fault}: the game is at turn ${turn}. Read it again, then choose.`;
  throw new Problem(409, "stale_turn", detail);
}
