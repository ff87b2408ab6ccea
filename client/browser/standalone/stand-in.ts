import { choicesOf, type Game } from "../../../shared/engine/game.ts";
import { playMove } from "../../../shared/engine/match.ts";
import { heardBy } from "../../../shared/engine/table.ts";
import type { Action } from "../../../shared/protocol/requests.ts";
import type { Update } from "../../../shared/protocol/socket.ts";
import { Refused, type Client, type Stream, type StreamListener } from "../../api/index.ts";
import {
  forgetGame,
  loadGame,
  resumeOrBegin,
  saveGame,
  saveMemory,
  type SavedGame,
} from "./saves.ts";

const GONE = new Refused({ status: 404, code: "unknown_session", detail: "That game has ended." });
const STALE = new Refused({ status: 409, code: "stale_turn", detail: "The game has moved on." });

/** Answers the few calls that the play page makes of a server. Each works from the save, which tabs share. */
export function standIn(game: Game): Pick<Client, "games" | "me" | "stream" | "rematch" | "leave"> {
  const { id, title, blurb, seats } = game;
  const isCurrent = (session: string) => loadGame(game)?.replay.seed === session;
  let following: Stream | undefined;

  return {
    games: async () => ({ games: [{ id, title, blurb, seats, options: {} }] }),
    me: () => Promise.reject(new Refused({ status: 401, code: "no_token", detail: "No players." })),
    stream: (session, listener) => (following = follow(game, session, listener)),
    async rematch(session) {
      // Another tab may have begun the next game already.
      if (isCurrent(session)) forgetGame(game);
      resumeOrBegin(game);
      const next = loadGame(game);
      if (!next) throw GONE;
      return updateOf(game, next, 0);
    },
    async leave(session) {
      if (isCurrent(session)) forgetGame(game);
      following?.reconnect();
    },
  };
}

function follow(game: Game, session: string, listener: StreamListener): Stream {
  const open = new AbortController();
  let after = 0;

  function catchUp(): { saved: SavedGame; update: Update } | undefined {
    if (open.signal.aborted) return undefined;
    const saved = loadGame(game);
    if (saved?.replay.seed !== session) return void listener.refused?.(GONE);

    const update = updateOf(game, saved, after);
    after = saved.match.seq;
    listener.update(update);
    return { saved, update };
  }

  async function act(action: Action): Promise<Update> {
    const saved = catchUp()?.saved;
    if (!saved) throw GONE;
    play(game, saved, action);

    const update = catchUp()?.update;
    if (!update) throw GONE;
    return update;
  }

  // A tab that begins the next game forgets the last one first. This one must wait for the new save.
  addEventListener("storage", ({ newValue }) => newValue !== null && catchUp(), {
    signal: open.signal,
  });
  queueMicrotask(catchUp);
  return { act, reconnect: catchUp, close: () => open.abort() };
}

function play(
  game: Game,
  { match, replay }: SavedGame,
  { choice, text, amount, turn }: Action,
): void {
  const offered = game.choices(match.state, 0).find(({ id }) => id === choice);
  if (!offered || (turn ?? match.turn) !== match.turn) throw STALE;

  const move = { seat: 0, choice: offered.id, text, amount };
  const { state } = playMove(game, match, move).match;
  saveGame(game, { ...replay, moves: [...replay.moves, move] });
  if (game.result(state)) saveMemory(game, state);
}

function updateOf(game: Game, { replay, match, told }: SavedGame, after: number): Update {
  const result = game.result(match.state);
  const seat = { seat: 0, bot: false, connected: true, host: true, left: false, muted: false };
  return {
    type: "update",
    id: replay.seed,
    game: game.id,
    status: result ? (result.won ? "won" : "lost") : "playing",
    visibility: "private",
    options: {},
    seeded: false,
    begun: true,
    turn: match.turn,
    size: 1,
    seat: 0,
    seats: replay.setup.seats.map(({ name }) => ({
      ...seat,
      name,
      awaited: !result,
      portrait: "stranger",
    })),
    events: heardBy(0, told.slice(after)),
    choices: choicesOf(game, match.state, 0),
    view: { ...game.view(match.state, 0) },
    result,
  };
}
