import type { Transfer } from "../../shared/protocol/player.ts";
import type { Db } from "../platform/database/schema.ts";
import { Problem } from "../platform/problem.ts";
import { newCode } from "../platform/random.ts";
import type { PlayerRow } from "../players/repository.ts";
import { hashOfToken } from "../players/tokens.ts";

/** An admin's may be printed on Friday for Monday. It lasts longer, so it is longer. */
const KINDS = {
  transfer: { length: 8, minutes: 10 },
  admin: { length: 10, minutes: 7 * 24 * 60 },
};

/** A code that signs a device in as this player, once. It replaces any earlier one. */
export async function saveLoginCode(
  db: Db,
  player_id: string,
  kind: keyof typeof KINDS,
): Promise<Transfer> {
  const code = newCode(KINDS[kind].length);
  const expiresAt = new Date(Date.now() + KINDS[kind].minutes * 60_000).toISOString();
  const columns = { hash: hashOfToken(code), expires_at: expiresAt };
  await db
    .insertInto("transfers")
    .values({ player_id, ...columns })
    .onConflict((conflict) => conflict.column("player_id").doUpdateSet(columns))
    .execute();
  return { code, expiresAt };
}

export async function withdrawLoginCode(db: Db, playerId: string): Promise<void> {
  await db.deleteFrom("transfers").where("player_id", "=", playerId).execute();
}

export async function playerWithCode(db: Db, code: string): Promise<PlayerRow> {
  const row = await db
    .selectFrom("transfers")
    .innerJoin("players", "players.id", "transfers.player_id")
    .selectAll("players")
    .where("hash", "=", hashOfToken(code))
    .where("expires_at", ">", new Date().toISOString())
    .executeTakeFirst();
  if (!row) throw badCode();
  return row;
}

export async function useUpCode(db: Db, code: string): Promise<void> {
  const deleted = await db
    .deleteFrom("transfers")
    .where("hash", "=", hashOfToken(code))
    .executeTakeFirst();
  if (deleted.numDeletedRows === 0n) throw badCode();
}

function badCode(): Problem {
  const detail = `That code is wrong, used, or too old. Get a new one on the other device, where it lasts ${KINDS.transfer.minutes} minutes, or from an admin.`;
  return new Problem(401, "bad_login", detail);
}
