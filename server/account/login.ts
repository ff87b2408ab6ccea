import type { Login } from "../../shared/protocol/account.ts";
import type { SignedIn, Transfer } from "../../shared/protocol/player.ts";
import { Problem } from "../platform/problem.ts";
import { newCode, newSecret } from "../platform/random.ts";
import { closeEndedSockets } from "../sessions/runtime/ended-tokens.ts";
import type { Services } from "../sessions/runtime/services.ts";
import type { Db } from "../platform/database/schema.ts";
import type { Store } from "../platform/store/store.ts";
import { findByName } from "../players/names.ts";
import { isPassword } from "../players/passwords.ts";
import { profileOf, type Player } from "../players/repository.ts";
import { hashOfToken, saveToken } from "../players/tokens.ts";

const TRANSFER = { length: 8, minutes: 10 };

export async function logIn(
  store: Store,
  { name = "", password = "", code }: Login,
): Promise<SignedIn> {
  const row =
    code === undefined ? await withPassword(store, name, password) : await withCode(store, code);
  const token = newSecret();

  await store.write(async (db) => {
    if (code !== undefined) await useUp(db, code);
    await saveToken(db, token, row.id);
  });
  return { ...profileOf(row), token };
}

export async function logOut(services: Services, { id, tokenHash = "" }: Player): Promise<void> {
  const forget = (db: Db) => db.deleteFrom("tokens").where("hash", "=", tokenHash).execute();
  await services.store.write(forget, { notice: `player ${id}` });
  await closeEndedSockets(services, id);
}

/** A code that signs another device in as this player, once. It replaces any earlier one. */
export async function offerTransfer(store: Store, { id }: Player): Promise<Transfer> {
  const code = newCode(TRANSFER.length);
  const expiresAt = new Date(Date.now() + TRANSFER.minutes * 60_000).toISOString();
  const columns = { hash: hashOfToken(code), expires_at: expiresAt };

  await store.write((db) =>
    db
      .insertInto("transfers")
      .values({ player_id: id, ...columns })
      .onConflict((conflict) => conflict.column("player_id").doUpdateSet(columns))
      .execute(),
  );
  return { code, expiresAt };
}

export async function withdrawTransfer(store: Store, { id }: Player): Promise<void> {
  await store.write((db) => db.deleteFrom("transfers").where("player_id", "=", id).execute());
}

async function withPassword(store: Store, name: string, password: string) {
  const row = await store.read((db) => findByName(db, name));
  if ((await isPassword(password, row?.password)) && row) return row;
  throw new Problem(401, "bad_login", "That name and password do not go together.");
}

async function withCode(store: Store, code: string) {
  const row = await store.read((db) =>
    db
      .selectFrom("transfers")
      .innerJoin("players", "players.id", "transfers.player_id")
      .selectAll("players")
      .where("hash", "=", hashOfToken(code))
      .where("expires_at", ">", new Date().toISOString())
      .executeTakeFirst(),
  );
  if (!row) throw badCode();
  return row;
}

async function useUp(db: Db, code: string): Promise<void> {
  const deleted = await db
    .deleteFrom("transfers")
    .where("hash", "=", hashOfToken(code))
    .executeTakeFirst();
  if (deleted.numDeletedRows === 0n) throw badCode();
}

function badCode(): Problem {
  const detail = `That code is wrong, used, or more than ${TRANSFER.minutes} minutes old. Get a new one on the other device.`;
  return new Problem(401, "bad_login", detail);
}
