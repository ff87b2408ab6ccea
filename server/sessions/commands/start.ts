import { startMatch } from "../../../shared/engine/match.ts";
import type { Setup } from "../../../shared/protocol/session.ts";
import { withDocuments } from "../../platform/store/documents.ts";
import { refreshSitter, seatBots } from "../model/seats.ts";
import { findPlayer } from "../../players/repository.ts";
import type { Store } from "../../platform/store/store.ts";
import { noteDailyTries } from "../storage/daily.ts";
import type { Draft } from "../model/draft.ts";

/** Settles all that the rules may not decide for themselves, and starts the game. */
export async function begin(store: Store, draft: Draft): Promise<void> {
  const { session } = draft;
  for (const [seat, { playerId }] of session.seats.entries()) {
    const player = playerId && (await store.read((db) => findPlayer(db, playerId)));
    if (player) refreshSitter(draft, seat, player);
  }
  seatBots(draft);

  const setup: Setup = {
    seats: session.seats.map(({ name, playerId, adventurer }) => ({
      name,
      bot: !playerId,
      adventurer,
    })),
    options: session.options,
    ...(await draft.game.prepare?.(store, session)),
  };
  draft.game = await withDocuments(store, draft.game, setup);
  session.began = { version: draft.game.version, setup };
  draft.advance(startMatch(draft.game, session.seed, setup, session.match));

  for (const sitter of session.seats) sitter.askedAt = session.match.turn;
  if (session.daily) draft.writes.push((db) => noteDailyTries(db, session));
}
