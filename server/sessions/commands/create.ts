import { z } from "zod";
import type { Game } from "../../../shared/engine/game.ts";
import { blankMatch } from "../../../shared/engine/match.ts";
import { heardBy } from "../../../shared/engine/table.ts";
import type { NewSession } from "../../../shared/protocol/requests.ts";
import type { Welcome } from "../../../shared/protocol/session.ts";
import { findGame, type HostedGame } from "../../plugins/plugin.ts";
import { parse } from "../../platform/parse.ts";
import { sitDown } from "../model/seats.ts";
import { playerOrGuest, type Player } from "../../players/repository.ts";
import { Problem } from "../../platform/problem.ts";
import { newCode, newId, newSecret } from "../../platform/random.ts";
import type { Services } from "../runtime/services.ts";
import type { Store } from "../../platform/store/store.ts";
import { begin } from "./start.ts";
import { dailySeed, today } from "../storage/daily.ts";
import { Draft } from "../model/draft.ts";
import { sessionWithCode } from "../storage/repository.ts";
import { saveDraft } from "../storage/save-draft.ts";
import type { Session } from "../model/session.ts";
import { snapshotOf } from "../model/snapshot.ts";

const CODE_LENGTH = 6;

export async function openSession(
  services: Services,
  known: Player | undefined,
  request: NewSession,
): Promise<Welcome> {
  const { config, store, metrics } = services;
  const { player, token, save } = playerOrGuest(known, request.name);
  const draft = await draftSession(services, player, request);
  if (save) draft.writes.unshift(save);

  const snapshot = snapshotOf({ ...draft, config, watchers: [] }, 0, heardBy(0, draft.told));
  await store.write((db) => saveDraft(db, draft));
  metrics.sessionsOpened.inc({ game: draft.game.id });
  return { ...snapshot, token };
}

/** A new session with its host seated: a lobby, or with one seat a game that has begun. */
export async function draftSession(
  services: Services,
  host: Player,
  request: NewSession,
): Promise<Draft> {
  const { games, store, config } = services;
  const game = findGame(games, request.game);
  const { seats = game.seats.min } = request;
  checkSeats(game, seats);

  const daily = request.daily ? today() : undefined;
  const seed = request.seed ?? (daily ? await dailySeed(store, daily) : newSecret());
  const draft = new Draft(game, {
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
    size: seats,
    seats: [],
    host: host.id,
    barred: [],
    muted: [],
    expected: [],
    match: blankMatch(game, seed),
  });

  const { name } = sitDown(draft, host, request.name);
  if (seats === 1) {
    await begin(store, draft);
  } else {
    await checkOptions(store, game, draft.session);
    draft.announce(`${name} is gathering a party.`, 0);
  }
  draft.finish(config.TURN_SECONDS);
  return draft;
}

export function readOptions(game: Game, options: unknown): Session["options"] {
  return parse(z.object({ options: game.options ?? z.strictObject({}) }), { options }, "The body")
    .options;
}

/** A lobby whose game could not be prepared is refused now, and not when everyone has joined. */
export async function checkOptions(
  store: Store,
  game: HostedGame,
  session: Session,
): Promise<void> {
  await game.prepare?.(store, session);
}

function checkSeats({ title, seats: { min, max } }: Game, seats: number): void {
  if (seats >= min && seats <= max) return;
  const range = min === max ? `${min}` : `from ${min} to ${max}`;
  throw new Problem(400, "invalid_request", `"seats" must be ${range} for ${title}.`);
}

async function unusedCode(store: Store): Promise<string> {
  const code = newCode(CODE_LENGTH);
  return (await store.read((db) => sessionWithCode(db, code))) ? unusedCode(store) : code;
}
