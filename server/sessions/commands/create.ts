import { z } from "zod";
import { NO_OPTIONS, type Game } from "../../../shared/engine/game.ts";
import { blankMatch } from "../../../shared/engine/match.ts";
import type { NewSession } from "../../../shared/protocol/requests.ts";
import type { Welcome } from "../../../shared/protocol/session.ts";
import { CODE_LENGTH } from "../../../shared/text/code.ts";
import { parse } from "../../platform/parse.ts";
import { Problem } from "../../platform/problem.ts";
import { newCode, newId, newSecret } from "../../platform/random.ts";
import type { Store } from "../../platform/store/store.ts";
import { refuseAdminsName } from "../../players/names.ts";
import type { Keep } from "../../players/once.ts";
import { playerOrGuest, type Player } from "../../players/repository.ts";
import { today } from "../model/calendar.ts";
import type { Draft } from "../model/draft.ts";
import { findGame, type Prepared } from "../model/games.ts";
import { sitDown } from "../model/seats.ts";
import type { Session } from "../model/session.ts";
import { changeSession } from "../runtime/change.ts";
import type { GameSession } from "../runtime/live-session.ts";
import type { Services } from "../runtime/services.ts";
import { SlowResult } from "../runtime/slow-result.ts";
import { dailySeed } from "../storage/daily.ts";
import { sessionWithCode } from "../storage/repository.ts";
import { markDailyTries } from "./daily.ts";
import { prepare, startGame } from "./start.ts";

/** Opens a session. A caller with no token becomes a guest, in the same transaction. */
export async function createSession(
  services: Services,
  known: Player | undefined,
  request: NewSession,
  keep?: Keep<Welcome>,
): Promise<Welcome> {
  await refuseAdminsName(services, known, request.name);
  const { player, token, save } = playerOrGuest(known, request.name);
  const blank = await blankSession(services, player, request);
  const prepared = new SlowResult<Prepared>();

  const answer = await changeSession(services, {
    id: blank.session.id,
    blank,
    player,
    needsSeat: false,
    keep,
    edit(draft) {
      if (save) draft.writes.push(save);
      return seatHost(services, draft, { player, name: request.name }, prepared);
    },
  });
  return { ...answer(), token };
}

/** A session at revision 0: checked, with nobody in it, and not stored. */
export async function blankSession(
  { games, store }: Services,
  host: Player,
  request: NewSession,
): Promise<GameSession> {
  const { game } = findGame(games, request.game);
  const { seats: size = game.seats.min } = request;
  checkSeats(game, size);

  const daily = request.daily ? today() : undefined;
  const seed = request.seed ?? (daily ? await dailySeed(store, daily) : newSecret());
  const session: Session = {
    id: newId(),
    game: game.id,
    code: await unusedCode(store),
    openedAt: new Date().toISOString(),
    visibility: request.visibility,
    options: readOptions(game, request.options),
    status: "lobby",
    result: null,
    revision: 0,
    seed,
    seedChosen: request.seed !== undefined,
    daily,
    size,
    seats: [],
    host: host.id,
    barred: [],
    muted: [],
    expected: [],
    match: blankMatch(game, seed),
  };
  return { game, session };
}

/** Makes a blank session a lobby, or with one seat a game that has begun. */
export async function seatHost(
  services: Services,
  draft: Draft,
  host: { player: Player; name: string | undefined },
  prepared: SlowResult<Prepared>,
): Promise<void> {
  const { name } = sitDown(draft, host.player, host.name);
  if (draft.session.size === 1) return startGame(services, draft, prepared);

  prepare(services, draft, prepared);
  await markDailyTries(services, draft);
  draft.announce(`${name} is gathering a party.`, 0);
}

export function readOptions(game: Game, options: unknown): Session["options"] {
  return parse(z.object({ options: game.options ?? NO_OPTIONS }), { options }, "The body").options;
}

function checkSeats({ title, seats: { min, max } }: Game, seats: number): void {
  if (seats >= min && seats <= max) return;
  const range = min === max ? `${min}` : `from ${min} to ${max}`;
  throw new Problem(400, "invalid_request", `"seats" must be ${range} for ${title}.`, {
    say: `The number of players must be ${range} for ${title}.`,
  });
}

async function unusedCode(store: Store): Promise<string> {
  const code = newCode(CODE_LENGTH);
  return (await store.read((db) => sessionWithCode(db, code))) ? unusedCode(store) : code;
}
