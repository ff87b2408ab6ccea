import type { FastifyBaseLogger } from "fastify";
import { upgradeMemory, type Game } from "../../../shared/engine/game.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { Db } from "../../platform/database/schema.ts";
import { messageOf } from "../../platform/error-details.ts";
import type { Session } from "../model/session.ts";
import { presentPlayers } from "./repository.ts";

/** A seeded or daily game must be the same for whoever plays it, so it neither reads nor writes memories. */
export const usesMemory = (game: Game, { seedChosen, daily }: Session): boolean =>
  game.memory !== undefined && !seedChosen && !daily;

/** What the game keeps of this player, in the shape of its present version. */
export async function readMemory(db: Db, game: Game, playerId: string): Promise<unknown> {
  const row = await rowOf(db, game, playerId);
  return row && !isNewer(game, row) ? upgraded(game, row) : undefined;
}

/** Stores what a game that has just ended keeps of each player. A memory that fails does not undo the ending. */
export async function saveMemories(db: Db, game: Game, session: Session, log: FastifyBaseLogger) {
  for (const { seat, playerId } of await presentPlayers(db, session)) {
    const row = await rowOf(db, game, playerId);
    if (!game.memory || (row && isNewer(game, row))) continue;

    let value: string;
    try {
      const next = game.memory.next(session.match.state, seat, row && upgraded(game, row));
      if (next === undefined) continue;
      value = JSON.stringify(next);
      if (Buffer.byteLength(value) > LIMITS.memorySize)
        throw new RangeError(`it is over ${LIMITS.memorySize / 1024} KiB`);
    } catch (error) {
      log.error(`"${game.id}" could not keep a player's memory: ${messageOf(error)}`);
      continue;
    }

    const columns = { version: game.memory.version, value };
    await db
      .insertInto("memories")
      .values({ player_id: playerId, game: game.id, ...columns })
      .onConflict((conflict) => conflict.columns(["player_id", "game"]).doUpdateSet(columns))
      .execute();
  }
}

/** Every game's, loaded or not, as it is stored. */
export async function memoriesOf(db: Db, playerId: string) {
  const rows = await db
    .selectFrom("memories")
    .selectAll()
    .where("player_id", "=", playerId)
    .execute();
  return rows.map(({ game, version, value }) => ({
    game,
    version,
    value: JSON.parse(value) as unknown,
  }));
}

const memoryRow = prepared((db, { game, playerId }: { game: string; playerId: string }) =>
  db
    .selectFrom("memories")
    .select(["version", "value"])
    .where("player_id", "=", playerId)
    .where("game", "=", game),
);

async function rowOf(db: Db, { id: game }: Game, playerId: string) {
  return (await db.executeQuery(memoryRow(db, { game, playerId }))).rows[0];
}

/** An older release of a game leaves alone what it cannot read. */
const isNewer = ({ memory }: Game, { version }: { version: number }): boolean =>
  version > (memory?.version ?? 0);

const upgraded = (game: Game, row: { version: number; value: string }): unknown =>
  upgradeMemory(game, JSON.parse(row.value), row.version);
