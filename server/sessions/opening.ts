import { z } from "zod";
import type { Game } from "../../shared/engine/game.ts";
import { startMatch } from "../../shared/engine/match.ts";
import { heardBy } from "../../shared/engine/table.ts";
import type { NewSession } from "../../shared/protocol/requests.ts";
import type { Welcome } from "../../shared/protocol/session.ts";
import { findGame } from "../games/registry.ts";
import { parse } from "../parsing.ts";
import { playerOrGuest, type Player } from "../players/players.ts";
import { Problem } from "../problem.ts";
import { newCode, newId, newSecret } from "../random.ts";
import type { Services } from "../services.ts";
import { dailySeed, today } from "./daily.ts";
import { insertSession } from "./records.ts";
import { standingOf, type Session } from "./session.ts";
import { snapshotOf } from "./snapshot.ts";

const CODE_LENGTH = 6;

export async function openSession(
  { games, store, metrics }: Services,
  known: Player | undefined,
  request: NewSession,
): Promise<Welcome> {
  const game = findGame(games, request.game);
  const { options } = parse(z.object({ options: game.options }), request, "The body");
  checkSeats(game, request.seats);

  const { player, token, save } = playerOrGuest(known, request.name);
  const name = request.name ?? player.name;
  const daily = request.daily ? today() : undefined;
  const seed = request.seed ?? (daily ? await dailySeed(store, daily) : newSecret());

  const setup = { seats: [{ name }], options };
  const { match, told } = startMatch(game, seed, setup);
  const session: Session = {
    id: newId(),
    game: game.id,
    code: newCode(CODE_LENGTH),
    visibility: request.visibility,
    ...standingOf(game, match),
    revision: 0,
    seed,
    seedChosen: request.seed !== undefined,
    daily,
    seats: [{ playerId: player.id, name, askedAt: 0 }],
    began: { version: game.version, setup },
    match,
  };

  const snapshot = snapshotOf({ game, session, watchers: [] }, 0, heardBy(0, told));
  await store.write((db) => insertSession(db, { session, told, also: save }));
  metrics.sessionsOpened.inc({ game: game.id });
  return { ...snapshot, token };
}

function checkSeats({ title, seats: { min, max } }: Game, seats: number): void {
  if (seats >= min && seats <= max) return;
  const range = min === max ? `${min}` : `from ${min} to ${max}`;
  throw new Problem(400, "invalid_request", `"seats" must be ${range} for ${title}.`);
}
