import { startMatch } from "../../../shared/engine/match.ts";
import type { Setup } from "../../../shared/protocol/session.ts";
import { recentDocumentsOf, keepForSession } from "../../platform/store/documents.ts";
import { findPlayer } from "../../players/repository.ts";
import type { Draft } from "../model/draft.ts";
import { chapterPlayed, findGame, type Prepared } from "../model/games.ts";
import { refreshOccupant, seatBots } from "../model/seats.ts";
import type { Occupant } from "../model/session.ts";
import type { Services } from "../runtime/services.ts";
import type { SlowResult } from "../runtime/slow-result.ts";
import { noteDailyTries } from "../storage/daily.ts";
import { readMemory, usesMemory } from "../storage/memories.ts";
import { markDailyTries } from "./daily.ts";

/** Settles all that the rules may not decide for themselves, and starts the game. */
export async function startGame(
  services: Services,
  draft: Draft,
  prepared: SlowResult<Prepared>,
): Promise<void> {
  const { store } = services;
  const { session } = draft;
  const settled = prepare(services, draft, prepared, false);
  const documents = await recentDocumentsOf(store, settled);
  // An author has replaced one since it was chosen.
  if (settled.documents?.some((hash) => !(hash in documents))) prepared.startOver();
  if (settled.documents?.length)
    draft.writes.push((db) => keepForSession(db, session.id, documents));
  for (const text of Object.values(documents)) draft.documentBytes += Buffer.byteLength(text);

  for (const [seat, { playerId }] of session.seats.entries()) {
    const player = playerId && (await store.read((db) => findPlayer(db, playerId)));
    if (player) refreshOccupant(draft, seat, player);
  }
  await markDailyTries(services, draft);
  seatBots(draft);

  const seats = await Promise.all(session.seats.map((one) => seatSetup(services, draft, one)));
  const chapter = chapterPlayed(draft.game, session.options)?.id;
  const setup: Setup = { seats, options: session.options, ...(chapter && { chapter }), ...settled };
  draft.game = draft.game.withDocuments?.(documents, draft.game.version) ?? draft.game;
  session.began = { version: draft.game.version, setup };
  draft.advance(startMatch(draft.game, session.seed, setup, session.match), false);

  for (const occupant of session.seats) occupant.askedAt = session.match.turn;
  if (session.daily) draft.writes.push((db) => noteDailyTries(db, session));
}

/**
 * The game's own part of the setup. A lobby asks for it too, and throws it away, so that bad options are
 * refused at once and not when everyone has joined.
 */
export function prepare(
  { games }: Services,
  { session }: Draft,
  prepared: SlowResult<Prepared>,
  onlyToCheck = true,
): Prepared {
  const inputs = [onlyToCheck, session.options, session.seats.map(({ playerId }) => playerId)];
  return prepared.get(
    inputs,
    () => findGame(games, session.game).hooks.prepare?.(session, { onlyToCheck }) ?? {},
  );
}

async function seatSetup(
  { store }: Services,
  { game, session }: Draft,
  { name, playerId, adventurer }: Occupant,
): Promise<Setup["seats"][number]> {
  const seat = { name, bot: !playerId, adventurer };
  if (!playerId || !usesMemory(game, session)) return seat;
  return { ...seat, memory: await store.read((db) => readMemory(db, game, playerId)) };
}
